import { computed } from "@preact/signals";
import type { Choices } from "../../lib/cells/corpus-store.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import type { CorpusConnection } from "../connection.ts";
import { isPrivate } from "../shared/corpus/datasets.ts";
import { Keeper, type KeptPart } from "./keeper.ts";

/** The corpora of a page's pickers, with what the reader decided about each. */
export function corporaPart(connection: CorpusConnection): Required<Omit<KeptPart, "onGone" | "onSwitch">> {
  return {
    files: () => [...connection.corpora].map(([role, { files }]) => [`corpus/${role}`, files]),
    notes: () => Object.fromEntries([...connection.corpora].map(([role, { choices }]) => [`corpus/${role}`, choices])),
    hasWork: () => [...connection.corpora.values()].some(({ choices }) => isPrivate(choices)),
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

export interface KeptControls extends Pick<KeptPart, "hasWork"> {
  /** Their values by name, read from signals. */
  read(): Settings;
  restore(kept: Settings): void;
}

/** Keeps the corpora and the controls of a page, and after them any `more` parts. */
export function keepInputs(
  connection: CorpusConnection,
  { read, restore, hasWork }: KeptControls,
  ...more: KeptPart[]
): Keeper {
  const controls = computed(read);
  const settings: KeptPart = {
    notes: () => ({ controls: controls.value }),
    hasWork,
    async restore({ notes }) {
      restore((notes.controls ?? {}) as Settings);
      return true;
    },
  };
  const keeper = new Keeper([settings, corporaPart(connection), ...more]);
  connection.watch(() => keeper.changed());
  controls.subscribe(() => keeper.changed());
  return keeper;
}
