import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { storedEncoder } from "../../lib/cells/evidence.ts";
import { capitalised } from "../../lib/core/wording.ts";
import { OWN_DATA, type PageEvidence } from "./description.ts";

interface Props {
  evidence: PageEvidence[];
  chosen: ReadonlySignal<string>;
  onChange?(id: string): void;
}

const OWN = { id: OWN_DATA, name: "your data", caveat: "Choose your annotated notes below. They stay on this device." };

/** Says which data every exhibit shows, and every Run uses. */
export function DataSwitch({ evidence, chosen, onChange }: Props): VNode {
  const current = evidence.find(({ id }) => id === chosen.value);
  return (
    <fieldset class="data-switch">
      <legend>Show and run every exhibit on</legend>
      <div>
        {[...evidence, OWN].map(({ id, name }) => (
          <label key={id}>
            <input
              type="radio"
              name="data"
              autocomplete="off"
              checked={id === chosen.value}
              onChange={() => onChange?.(id)}
            />
            {capitalised(name)}
          </label>
        ))}
      </div>
      <p class="hint">
        {(current ?? OWN).caveat}
        {current?.encoder &&
          ` The stored transformers are ${storedEncoder(current).title}. Run uses the encoder that is chosen below.`}
      </p>
    </fieldset>
  );
}
