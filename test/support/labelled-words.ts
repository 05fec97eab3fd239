import type { Document } from "../../src/lib/corpus/corpus.ts";

/** A document of [word, label] pairs, with one span for each word whose label is not "O". */
export function labelledWords(id: string, words: string[][]): Document {
  const document: Document = { id, text: "", spans: [] };
  for (const [word, label] of words) {
    const start = document.text.length;
    if (label !== "O") document.spans.push({ start, end: start + word.length, label });
    document.text += `${word} `;
  }
  return document;
}
