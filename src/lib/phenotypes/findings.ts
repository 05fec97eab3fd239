import { sentencesOf } from "../text/sentences.ts";
import type { Span } from "../text/spans.ts";
import { normalValue } from "./normalise.ts";
import type { Evidence, Field } from "./rows.ts";

export interface Finding extends Evidence {
  field: Field;
}

const FIELD_OF: Record<string, Field> = { cancer_laterality: "laterality", histological_type: "histology" };

export function findingsOf({ id, text }: { id: string; text: string }, spans: readonly Span[]): Finding[] {
  const sentences = sentencesOf({ text }).map((tokens) => ({
    start: tokens[0].start,
    end: tokens[tokens.length - 1].end,
  }));
  return spans.flatMap(({ label, start, end }) => {
    const field = FIELD_OF[label];
    const value = field && normalValue(field, text.slice(start, end));
    const sentence = sentences.find((each) => each.end > start);
    if (!value || !sentence) return [];
    return {
      field,
      value,
      document: id,
      span: { start, end },
      sentence,
      text: text.slice(sentence.start, sentence.end),
    };
  });
}
