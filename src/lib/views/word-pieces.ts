import { counted, decimal, thousands } from "../core/wording.ts";
import type { WordSplit } from "../models/transformer/training/vocabulary.ts";
import { tableHtml } from "./html.ts";
import { heading, table, words } from "./view.ts";

function describeSplits(splits: readonly WordSplit[], most: number): string {
  const mean = (side: "before" | "after"): string =>
    decimal(splits.reduce((total, split) => total + split[side].length, 0) / splits.length, 1);
  const shown = splits.length > most ? ` The first ${thousands(most)} are shown.` : "";
  return `${counted(splits.length, "word")} added. The mean number of pieces in one was ${mean("before")}, and is now ${mean("after")}.${shown}`;
}

/** How the first `most` of the words added to a vocabulary split before and after. It holds words of the corpus. */
export function wordPiecesHtml(splits: readonly WordSplit[], most = 20): string {
  if (!splits.length) return "<p>The vocabulary already had every word, so none was added.</p>";
  const head = ["Word", "Before", "After"].map((name) => heading(name));
  const body = splits
    .slice(0, most)
    .map(({ word, before, after }) => [heading(word), words(before.join(" · ")), words(after.join(" · "))]);
  const pieces = table("Word pieces before and after the vocabulary was extended", [head], body);
  return `<p>${describeSplits(splits, most)}</p>${tableHtml(pieces)}`;
}
