import type { OpenModel } from "../pipeline/model.ts";
import { redact, redactorOf } from "../pipeline/redact.ts";
import type { RedactedDocument } from "../redaction/redact.ts";
import { identifierMark, type TextMark } from "./marks.ts";

/** Placeholders, under the model's own threshold. They need no key. */
export async function deidentify(model: OpenModel, text: string): Promise<RedactedDocument> {
  const redactor = redactorOf(model, { style: "placeholder", key: "", keepIds: true });
  return (await redact(redactor, [{ id: "note", text, spans: [] }])).documents[0];
}

/** All that redaction would remove. */
export async function identifiersIn(model: OpenModel, text: string): Promise<TextMark[]> {
  const { spans } = await deidentify(model, text);
  return spans.map(({ source, label }) => identifierMark({ ...source, label }));
}
