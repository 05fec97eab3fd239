import type { CorpusConnection } from "../../connection.ts";
import { Keeper, type KeptPart } from "../../privacy/keeper.ts";
import { corporaPart } from "../../privacy/parts.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Keeps the corpora and some named controls of a page that has no results to keep. */
export function keepInputs(connection: CorpusConnection, controls: Map<string, Control>): void {
  const stateOf = (control: Control): string | boolean => (isBox(control) ? control.checked : control.value);
  const settings: KeptPart = {
    notes: () => ({ controls: Object.fromEntries([...controls].map(([name, control]) => [name, stateOf(control)])) }),
    hasWork: () => [...controls.values()].some((each) => each instanceof HTMLTextAreaElement && each.value.trim()),
    async restore({ notes }) {
      const kept = (notes.controls ?? {}) as Record<string, string | boolean>;
      for (const [name, control] of controls) {
        if (name in kept && kept[name] !== stateOf(control)) setControl(control, kept[name]);
      }
      return true;
    },
  };
  const keeper = new Keeper([settings, corporaPart(connection)]);
  connection.watch(() => keeper.changed());
  for (const control of controls.values()) control.addEventListener("change", () => keeper.changed());
}

/** As if the reader had done it. False if it is a menu without that option. */
export function setControl(control: Control, value: string | boolean): boolean {
  if (control instanceof HTMLSelectElement && ![...control.options].some((each) => each.value === value)) return false;
  if (isBox(control)) control.checked = value === true;
  else control.value = String(value);
  control.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}

function isBox(control: Control): control is HTMLInputElement & { type: "checkbox" } {
  return control.type === "checkbox";
}
