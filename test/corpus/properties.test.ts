import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { toBrat, toConll, toJsonLines } from "../../src/lib/corpus/write.ts";
import { entities, ids, jsonLines, load, written } from "./support.ts";

const settings = { seed: 20, numRuns: 400 };
const word = fc.constantFrom(
  "Voss",
  "é",
  "e\u0301",
  "🙂",
  "#",
  "#3",
  "O",
  "B-X",
  "0",
  "1",
  "語",
  '"',
  "\\",
  "{",
  "<a>",
  "T1",
  "1|t|",
  "token",
  ".",
);
const gap = fc.constantFrom("", " ", " ", "  ", "\t", "\n", "\r\n", "\n\n", "\u00a0", "\u2028");
const label = fc.constantFrom("NAME", "__proto__", "O", "I-X", "1", "NP", "a:b\\c", "É");

/** Spans run from one word to another, or join two words that lie apart. */
const document = fc
  .tuple(
    fc.constantFrom("", "\uFEFF", " "),
    fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 12 }),
    fc.array(fc.tuple(fc.nat(), fc.nat(3), label, fc.boolean()), { maxLength: 4 }),
  )
  .map(([opening, parts, picks]) => {
    let text = opening;
    const words = parts.map(([each, after]) => {
      const extent = { start: text.length, end: text.length + each.length };
      text += each + after;
      return extent;
    });
    const spans = picks.map(([at, length, label, apart]) => {
      const run = words.slice(at % words.length).slice(0, length + 1);
      const fragments = apart && run.length > 2 ? { fragments: [run[0], run.at(-1)] } : {};
      return { start: run[0].start, end: run.at(-1).end, label, ...fragments };
    });
    return {
      text,
      spans: spans.sort(
        (a, b) => a.start - b.start || a.end - b.end || (a.label < b.label ? -1 : +(a.label > b.label)),
      ),
      words,
    };
  });
const drafts = fc.array(document, { minLength: 1, maxLength: 3 });
const plain = drafts.map((all) => all.map(({ text, spans }, i) => ({ id: `d${i}`, text, spans })));
const details = fc.record(
  {
    patient: fc.string({ minLength: 1 }),
    type: fc.string({ minLength: 1 }),
    split: fc.constantFrom("train", "dev", "test"),
    anonymous: fc.constant(true),
  },
  { requiredKeys: [] },
);
const bratFiles = (documents) => written(toBrat, documents).files;

it("JSON Lines loads again as the same documents", () =>
  fc.assert(
    fc.asyncProperty(drafts, details, fc.string(), async (all, extra, id) => {
      const documents = all.map(({ text, spans, words }, i) => ({
        id: id + i,
        text,
        spans,
        ...(i === 0 && { ...extra, sentences: [words] }),
      }));
      expect((await load({ out: toJsonLines(documents) })).documents).toEqual(documents);
    }),
    settings,
  ));

it("brat loads again as the same documents", () =>
  fc.assert(
    fc.asyncProperty(plain, async (documents) => {
      expect((await load(bratFiles(documents))).documents).toEqual(documents);
    }),
    settings,
  ));

it("brat gives every id a file of its own", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: fc.constantFrom(..."aA./\\ ~-2é\0") }), { minLength: 1 }),
      async (names) => {
        const corpus = await load(bratFiles(names.map((id) => ({ id, text: "a", spans: [] }))));
        expect(new Set(ids(corpus.documents).map((id) => id.toLowerCase())).size).toBe(names.length);
      },
    ),
    settings,
  ));

it("CoNLL keeps entities that do not overlap, and then loads again as the same documents", () =>
  fc.assert(
    fc.asyncProperty(plain, async (all) => {
      const documents = all.map((each) => ({
        ...each,
        spans: each.spans.filter((span, i) => each.spans.slice(0, i).every(({ end }) => end <= span.start)),
      }));
      const corpus = await load({ out: written(toConll, documents).text });
      const letters = (each) => entities(each).map((entity) => entity.replace(/\s/g, ""));
      expect(letters(corpus)).toEqual(letters({ documents }));
      const again = written(toConll, corpus.documents);
      expect([(await load({ out: again.text })).documents, again.warnings]).toEqual([corpus.documents, []]);
    }),
    settings,
  ));

const edit = fc.tuple(
  fc.nat(),
  fc.nat(8),
  fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom("\n", "\t", "-", "99", "[", "null", '"', ";").map((text) => Buffer.from(text)),
  ),
);
const writers = [
  bratFiles,
  (documents) => ({ a: toJsonLines(documents) }),
  (documents) => ({ a: `[${toJsonLines(documents).trim().replaceAll("\n", ",")}]` }),
  (documents) => ({ a: written(toConll, documents).text }),
  (documents) => ({ a: zipSync({ b: Buffer.from(toJsonLines(documents)) }) }),
  () => ({ a: "1|t|Dr Voss\n1|a|🙂 Ito\n1\t3\t7\tVoss\tNAME\n1\t10\t13\tIto\tNAME\n" }),
];

async function expectSoundOrRefused(contents) {
  const corpus = await load(contents).catch((error) => void expect(error.name, error.stack).toBe("InputError"));
  for (const { text, spans } of corpus?.documents ?? []) {
    for (const { start, end, label } of spans)
      expect(start >= 0 && start < end && end <= text.length && label !== "").toBe(true);
  }
}

it("a mangled file gives sound documents or an InputError", () =>
  fc.assert(
    fc.asyncProperty(
      plain,
      fc.constantFrom(...writers),
      fc.array(edit, { minLength: 1, maxLength: 4 }),
      (documents, write, edits) => {
        const mangle = (bytes, [at, cut, added]) =>
          Buffer.concat([
            bytes.subarray(0, at % (bytes.length + 1)),
            added,
            bytes.subarray((at % (bytes.length + 1)) + cut),
          ]);
        return expectSoundOrRefused(
          Object.fromEntries(
            Object.entries(write(documents)).map(([path, content]) => [
              path,
              edits.reduce(mangle, Buffer.from(content)),
            ]),
          ),
        );
      },
    ),
    { ...settings, numRuns: 3000 },
  ));

it("any JSON in the known fields gives sound documents or an InputError", () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.array(fc.array(fc.integer({ min: -1, max: 9 }))));
  const span = fc.dictionary(fc.constantFrom("start", "end", "label", "text", "fragments"), fc.oneof(fc.nat(8), value));
  const row = fc.dictionary(
    fc.constantFrom("id", "spans", "label", "sentences", "meta", "split", "tokens", "ner_tags"),
    fc.oneof(value, fc.array(span)),
  );
  return fc.assert(
    fc.asyncProperty(row, (fields) => expectSoundOrRefused({ a: jsonLines({ text: "🙂 Voss", ...fields }) })),
    { ...settings, numRuns: 1000 },
  );
});
