import { expect, it } from "vitest";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { deidStudy } from "../../src/lib/studies/deid/setup.ts";
import { portabilityStudy } from "../../src/lib/studies/portability/setup.ts";
import { corpusOf, marked } from "./review/support.ts";

const notes = (role, times) =>
  Array.from({ length: 30 }, (_, i) => {
    const note = marked(`${role}-${i}`, `Note ${i} of the ${role}, by [Voss|NAME]`);
    return { ...note, spans: Array(times).fill(note.spans[0]) };
  });

it.each([deidStudy, portabilityStudy])("$id takes a span that is given twice for one entity", async (study) => {
  const keyOf = async (times) => {
    const corpora = Object.fromEntries(study.corpora.map(({ id }) => [id, corpusOf(notes(id, times))]));
    const settings = resolveSettings(study.parameters, study.parameters.models && { models: "crf" });
    return (await study.prepare({ corpora, vectors: {} }, settings)).corpusKey;
  };
  expect(await keyOf(2)).toBe(await keyOf(1));
});
