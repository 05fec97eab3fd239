import { counted, decimal, thousands } from "../core/wording.ts";
import type { Split } from "../models/transformer/training/vocabulary.ts";
import { tableHtml } from "./html.ts";
import { heading, type Table } from "./view.ts";

const MOST_SHOWN = 20;

/** How the first `most` of the words added to a vocabulary split before and after. It holds words of the corpus. */
function wordPiecesTable(splits: readonly Split[], most = MOST_SHOWN): Table {
  return {
    kind: "table",
    title: "Word pieces before and after the vocabulary was extended",
    head: [["Word", "Before", "After"].map((name) => heading(name))],
    sections: [
      splits
        .slice(0, most)
        .map(({ word, before, after }) => [
          heading(word),
          ...[before, after].map((pieces) => ({ text: pieces.join(" · "), prose: true })),
        ]),
    ],
  };
}

function describeSplits(splits: readonly Split[], most = MOST_SHOWN): string {
  if (!splits.length) return "The vocabulary already had every word, so none was added.";
  const mean = (side: "before" | "after"): string =>
    decimal(splits.reduce((total, split) => total + split[side].length, 0) / splits.length, 1);
  const shown = splits.length > most ? ` The first ${thousands(most)} are shown.` : "";
  return `${counted(splits.length, "word")} added. The mean number of pieces in one was ${mean("before")}, and is now ${mean("after")}.${shown}`;
}

export function wordPiecesHtml(splits: readonly Split[], most = MOST_SHOWN): string {
  return `<p>${describeSplits(splits, most)}</p>${splits.length ? tableHtml(wordPiecesTable(splits, most)) : ""}`;
}
