import fc from "fast-check";
import { expect, it } from "vitest";
import { codes, entities, ids, load } from "../support.ts";
import { SAMPLES } from "./tool-support.ts";

const each = (files, change) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
const ENTITIES = [
  "NAME:Orla Voss",
  "DATE:3 May 2021",
  "NAME:Renée Okafor",
  "HOSPITAL:Larkfield Infirmary",
  "NAME:Tomas Quill",
  "DATE:12/01/2020",
];

it.each(SAMPLES)("the %s sample is the same corpus as the others", async (_, files) => {
  const corpus = await load(files);
  expect([ids(corpus.documents), entities(corpus), corpus.warnings]).toEqual([["ct-1", "mri-2"], ENTITIES, []]);
  expect(corpus.documents).toEqual((await load(SAMPLES[0][1])).documents);
});

it.each(SAMPLES)("the %s sample survives CRLF, a byte-order mark and UTF-16", async (_, files) => {
  const changes = [
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => `\uFEFF${text}`,
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  ];
  for (const change of changes) {
    const corpus = await load(each(files, change));
    expect(entities(corpus)).toEqual(ENTITIES);
    expect(codes(corpus).filter((code) => code !== "offsets-recounted")).toEqual([]);
  }
});

const PIECES = [
  "<",
  ">",
  "</",
  '"',
  "&",
  "&#0;",
  "]]>",
  "<![CDATA[",
  "<!--",
  "-",
  "9".repeat(20),
  "\t",
  "\n",
  "[",
  "{",
  "\\",
];
const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom("", ...PIECES), fc.string({ maxLength: 4 })));
/** Swaps a JSON value or an attribute's value for another, which leaves the file well formed. */
const swap = fc.tuple(
  fc.nat(),
  fc.constantFrom("null", "[]", "{}", '""', '"__proto__"', "-1", "1e99", '"9999999999"', "[[]]"),
);

function mangled(text, edits, swaps) {
  for (const [at, value] of swaps) {
    const values = [...text.matchAll(/(?<=[:=] ?)(?:"[^"]*"|\d+|\[[^[\]]*\])/g)];
    const { index = 0, 0: old = "" } = values[at % values.length] ?? {};
    text = text.slice(0, index) + value + text.slice(index + old.length);
  }
  for (const [at, cut, added] of edits) {
    const index = at % (text.length + 1);
    text = text.slice(0, index) + added + text.slice(index + cut);
  }
  return text;
}

it("a mangled export gives sound documents, or an InputError that names the file", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(edit, { maxLength: 2 }),
      fc.array(swap, { maxLength: 2 }),
      async ([, files], edits, swaps) => {
        const corpus = await load(each(files, (text) => mangled(text, edits, swaps))).catch((error) => error);
        if (corpus instanceof Error) {
          if (corpus.name !== "InputError") throw corpus;
          expect(Object.keys(files).some((path) => corpus.message.includes(path))).toBe(true);
          return;
        }
        for (const { text, spans } of corpus.documents) {
          for (const { start, end, label } of spans) {
            expect(Number.isInteger(start) && start >= 0 && start < end && end <= text.length && label !== "").toBe(
              true,
            );
          }
        }
      },
    ),
    { seed: 5, numRuns: 1000 },
  ));

it.each(["<a b=", "<a>", "</a>", "<![CDATA[", "<!--", "<?x ", "&", "<!DOCTYPE a [", " ", '<a b="c" ', "\\["])(
  "a long run of %j does not hang a reader",
  async (piece) => {
    const run = piece.repeat(50_000);
    const tsv = `#FORMAT=WebAnno TSV 3.3\n#T_SP=a.B|value\n#Text=a\n1-1\t0-1\ta\t${run}`;
    for (const text of [`${run}</b>`, `<?xml version="1.0"?><doc>x${run}</doc>`, tsv]) {
      const outcome = await load({ "a.txt": text }).catch((error) => error);
      expect(outcome.name ?? "InputError").toBe("InputError");
    }
  },
);
