import { groupBy } from "../../core/collections.ts";
import type { Inputs, TextFile } from "../formats/format.ts";
import { baseName, foldedPath, folderOf } from "../paths.ts";

/** Lets a reader find the other files of a load by name. */
export function inputsOf(texts: readonly TextFile[]): Inputs {
  const exact = new Map(texts.map((file) => [file.path, file]));
  const folded = new Map(texts.map((file) => [foldedPath(file.path), file]));
  const byName = groupBy(texts, ({ path }) => foldedPath(baseName(path)));
  const named = (name: string): TextFile[] => byName.get(foldedPath(name)) ?? [];
  return {
    named,
    near(file, name) {
      const path = folderOf(file.path) + name;
      const anywhere = named(name);
      // Where several files share this one's name, a text in another folder may well belong to one of them.
      const isUnique = anywhere.length === 1 && named(baseName(file.path)).length === 1;
      const found = exact.get(path) ?? folded.get(foldedPath(path)) ?? (isUnique ? anywhere[0] : undefined);
      return found === file ? undefined : found;
    },
  };
}
