import type { OpenModel } from "../pipeline/model.ts";
import { redact, redactorOf } from "../pipeline/redact.ts";
import { identifierMark, type TextMark } from "./marks.ts";

/** All that redaction would remove, under the model's own threshold. Placeholders need no key. */
export async function identifiersIn(model: OpenModel, text: string): Promise<TextMark[]> {
  const redactor = redactorOf(model, { style: "placeholder", key: "", keepIds: true });
  const { documents } = await redact(redactor, [{ id: "note", text, spans: [] }]);
  return documents[0].spans.map(({ source, label }) => identifierMark({ ...source, label }));
}
