import type { LabelMap } from "../../../lib/corpus/labels.ts";
import { element } from "../../dom.ts";

/** A field for the name that a label is to go by. An empty one drops the label. */
export function labelField(label: string): HTMLInputElement {
  return element("input", {
    type: "text",
    defaultValue: label,
    placeholder: "dropped",
    ariaLabel: `Use ${label} as`,
    // Spell checking can send what is typed to a service.
    spellcheck: false,
    // A browser would otherwise put what is typed on the disk, to restore the tab with.
    autocomplete: "off",
  });
}

export function labelMapOf(fields: readonly HTMLInputElement[]): LabelMap {
  return fields.flatMap(
    ({ defaultValue, value }): LabelMap => (value === defaultValue ? [] : [[defaultValue, value.trim() || null]]),
  );
}
