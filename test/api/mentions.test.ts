import { expect, it } from "vitest";
import { mentions } from "../../src/api/mentions.ts";

it("gives each span its score, its flags and at most 500 characters of its sentence to each side", () => {
  const text = `😀 No cancer${" x".repeat(1000)}`;
  const span = { start: 6, end: 12, label: "TYPE", score: 0.5 };
  const [mention] = mentions([{ text, spans: [span] }]);
  expect(mention).toMatchObject({ ...span, document: "1", text: "cancer", negated: true, relative: false });
  expect(mention.sentence).toBe(text.slice(0, 512));
});
