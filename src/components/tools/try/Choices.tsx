import type { VNode } from "preact";
import { thresholdOf } from "../../../lib/pipeline/threshold.ts";
import { TAGGING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { Field } from "../../shared/controls.tsx";
import { LevelMenu, TermLists, TransformerSource } from "../../shared/model/DefaultSettings.tsx";
import { ModelMenu } from "../../shared/model/ModelPicker.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import type { Tagging } from "./tagging.ts";

const { style, otherMentions, recallFirst, dateOrder } = TAGGING_PARAMETERS;

const STYLES: Record<typeof style.default, string> = {
  placeholder: "A placeholder says what kind of thing stood there.",
  mask: "A star stands for each character, so positions in the text stay as they were.",
  surrogate: "Names and numbers are invented, and a patient's dates all move by the same amount.",
  safeHarbor: "Placeholders, but a date keeps its year, as HIPAA's Safe Harbor method allows.",
};

export function MainChoices({ tagging: { models, choices } }: { tagging: Tagging }): VNode {
  const { form } = choices;
  return (
    <>
      <div class="controls">
        <div class="styles" role="radiogroup" aria-label={style.label}>
          {Object.entries(style.choices ?? {}).map(([value, words]) => (
            <label>
              <input
                type="radio"
                name="style"
                autocomplete="off"
                data-setting="style"
                value={value}
                checked={value === form.values.style}
                onChange={() => form.set("style", value)}
              />
              {words}
            </label>
          ))}
        </div>
        <LevelMenu models={models} />
        {models.all.value.length > 1 && <ModelMenu models={models} />}
      </div>
      <p class="hint">{STYLES[form.values.style]}</p>
      <TransformerSource models={models} />
    </>
  );
}

/** `hasTable` says that a table is to be redacted, whose ids and dates need a key in any style. */
export function MoreChoices({ tagging, hasTable }: { tagging: Tagging; hasTable: boolean }): VNode {
  const { models } = tagging;
  const { form, key, isSafeHarbor } = tagging.choices;
  const { handle } = models.current;
  const threshold = handle ? thresholdOf({ kind: models.kindOf({ handle }), card: handle.card }) : undefined;
  const usesKey = form.values.style === "surrogate" || (hasTable && !isSafeHarbor);
  const parameters = {
    ...(!isSafeHarbor && { otherMentions }),
    ...(threshold !== 1 && { recallFirst }),
    ...(usesKey && { dateOrder }),
  };
  const setKey = (typed: string): void => {
    key.value = typed;
  };
  return (
    <details>
      <summary>More settings</summary>
      <div class="settings">
        <FormSettings form={form} parameters={parameters} explained />
        {usesKey && (
          <label class="setting">
            <span>Secret key</span>
            <Field placeholder="random for this visit" value={key.value} onChange={setKey} />
            <small>The same key gives the same surrogates and date shifts. Whoever has it can undo the shifts.</small>
          </label>
        )}
      </div>
      <TermLists models={models} />
    </details>
  );
}
