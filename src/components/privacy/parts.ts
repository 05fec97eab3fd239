import type { Choices } from "../../lib/cells/corpus-store.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import type { CorpusConnection } from "../connection.ts";
import { type Form, problemWith } from "../shared/form.ts";
import { Keeper, type KeptPart } from "./keeper.ts";

/** The corpora of a page's pickers, with what the reader decided about each. */
export function corporaPart(connection: CorpusConnection): Required<Omit<KeptPart, "onGone" | "onSwitch">> {
  return {
    files: () => [...connection.corpora].map(([role, { files }]) => [`corpus/${role}`, files]),
    notes: () => Object.fromEntries([...connection.corpora].map(([role, { choices }]) => [`corpus/${role}`, choices])),
    hasWork: () => [...connection.corpora.values()].some(({ choices }) => !choices.madeUp),
    async restore({ files, notes }) {
      let isBack = true;
      for (const [key, picked] of files) {
        const [kind, role] = key.split("/");
        if (kind !== "corpus" || connection.corpora.has(role)) continue;
        if (!(await connection.inputs.get(role)?.load(picked, notes[key] as Choices))) isBack = false;
      }
      return isBack;
    },
  };
}

/** Keeps the corpora and settings of a page that has no results to keep. A setting's name follows its form's prefix. */
export function keepInputs(connection: CorpusConnection, forms: [prefix: string, form: Form][]): void {
  const fields = forms.flatMap(([prefix, form]) =>
    Object.entries(form.parameters).map(([name, parameter]) => ({ key: prefix + name, name, parameter, form })),
  );
  const settings: KeptPart = {
    notes: () => ({ controls: Object.fromEntries(fields.map(({ key, name, form }) => [key, form.values[name]])) }),
    async restore({ notes }) {
      const kept = (notes.controls ?? {}) as Settings;
      for (const { key, name, parameter, form } of fields) {
        if (key in kept && !problemWith(parameter, kept[key])) form.set(name, kept[key]);
      }
      return true;
    },
  };
  const keeper = new Keeper([settings, corporaPart(connection)]);
  connection.watch(() => keeper.changed());
  for (const [, form] of forms) form.entered.subscribe(() => keeper.changed());
}
