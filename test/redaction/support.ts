import { redactEach } from "../../src/lib/redaction/redact.ts";

/** A document from text in which each span is written {LABEL|text}. */
export function marked(source, more = {}) {
  const spans = [];
  let text = "";
  for (const [, label, inside, plain] of source.matchAll(/\{(\w+)\|([^}]*)\}|([^{]+)/g)) {
    if (label) spans.push({ start: text.length, end: text.length + inside.length, label });
    text += inside ?? plain;
  }
  return { id: "note", text, spans, ...more };
}

export const surfaces = ({ text, spans }) => spans.map(({ start, end }) => text.slice(start, end));

export const redact = (documents, options) => [...redactEach(documents, options)];
