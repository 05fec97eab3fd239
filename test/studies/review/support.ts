/** A document from text in which entities are written as [string|LABEL]. */
export function marked(id, markup, more = {}) {
  const spans = [];
  let text = "";
  for (const [, plain, string, label] of markup.matchAll(/([^[]+)|\[([^|]*)\|([^\]]*)\]/g)) {
    if (label) spans.push({ start: text.length, end: text.length + string.length, label });
    text += plain ?? string;
  }
  return { id, text, spans, ...more };
}

export const corpusOf = (documents) => ({ format: "test", documents, unlabelled: [], warnings: [] });
export const spansOf = (documents) => documents.map(({ spans }) => spans);

export const TRAIN = [marked("t", "[voss|NAME] , [June 2|DATE] , [June 2|NAME]", { split: "train" })];
export const TEST = [
  marked("1", "Dr [Voss|NAME] saw [Ann Lee|NAME] on [May 1|DATE]", { split: "test" }),
  marked("2", "[Ross|NAME] left on [June 2|DATE]", { split: "test" }),
];
/** Two right, and one each of a wrong boundary, a wrong label, a miss and a spurious span. */
export const OUTPUT = [
  marked("1", "Dr [Voss|NAME] saw Ann [Lee|NAME] on [May 1|NAME]"),
  marked("2", "Ross [left|DATE] on [June 2|DATE]"),
];
