import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { sourceFiles } from "../../src/cli/files.ts";
import { tally } from "../../src/lib/core/collections.ts";
import { labelCounts } from "../../src/lib/corpus/corpus.ts";
import { loadCorpus } from "../../src/lib/corpus/load.ts";
import { toBrat, toConll, toJsonLines } from "../../src/lib/corpus/write.ts";
import { corpusPath, describeWithCorpora } from "../support/shared.ts";
import { codes, entities, load } from "./support.ts";

const READ = /^(?:brat|conll-.*|pubtator|(?:doccano|prodigy|hf)-jsonl)$/;
/** The warning that each listed quirk must bring. */
const WARNINGS = { rows_without_text: "bad-line", pairs_duplicate: "duplicate-entity", duplicate_ids: "duplicate-id" };

/** The token lists hold this many tokens that are only line breaks. */
const BLANK_TOKENS = 37;

const open = async (path) => loadCorpus(await sourceFiles([corpusPath(path)]));

function items() {
  return readdirSync(corpusPath(""))
    .filter((folder) => folder !== "vectors")
    .flatMap((folder) => {
      const expected = JSON.parse(readFileSync(corpusPath(`${folder}/expected.json`), "utf8"));
      return Object.entries(expected).map(([name, item]) => [`${folder}/${name}`, item]);
    });
}

describeWithCorpora("the public corpora", () => {
  it("have the recorded counts, and no warning without a recorded cause", async () => {
    const known = items().filter(([, { format }]) => READ.test(format));
    expect(known.length).toBeGreaterThanOrEqual(29);
    for (const [path, { format, quirks = {}, ...expected }] of known) {
      const corpus = await open(path);
      const unmarked = format.startsWith("conll") && !quirks.docstart_lines;
      const causes = Object.keys(quirks).flatMap((quirk) => WARNINGS[quirk] ?? []);
      if (format === "hf-jsonl") causes.push("blank-token");
      expect([corpus.format, codes(corpus)], path).toEqual([format, unmarked ? ["no-document-marks"] : causes]);
      const textless = quirks.rows_without_text ?? 0;
      expect(corpus.documents.length, path).toBe(unmarked ? expected.sentences : expected.documents - textless);
      // The one record without text has one entity.
      expect(entities(corpus).length, path).toBe(expected.entities - textless);
      if (!textless) expect(Object.fromEntries(labelCounts(corpus.documents)), path).toEqual(expected.labels);
      if (expected.tokens) {
        const sentences = corpus.documents.flatMap((document) => document.sentences);
        expect([sentences.length, sentences.flat().length], path).toEqual([
          expected.sentences,
          expected.tokens - (format === "hf-jsonl" ? BLANK_TOKENS : 0),
        ]);
      }
    }
  });

  it("are refused, not misread, in XML and JSON formats that have no reader", async () => {
    for (const [path] of items().filter(([path, { format }]) => !READ.test(format) && /\.\w+$/.test(path))) {
      await expect(open(path), path).rejects.toThrow(/no format that Spanbook reads/);
    }
  });

  it.each([
    ["meddocan", { train: 500, dev: 250 }],
    ["ncbi-disease", { train: 593, dev: 100, test: 100 }],
    ["bc5cdr", { train: 500, dev: 500, test: 500 }],
  ])("load from the whole folder %s, each document once and in its split", async (folder, splits) => {
    const { documents, unlabelled } = await open(folder);
    expect(Object.fromEntries(tally(documents.map(({ split }) => split)))).toEqual(splits);
    expect([documents.filter(({ type }) => type), unlabelled]).toEqual([[], []]);
  });

  it("survive a round trip", async () => {
    const { documents } = await open("meddocan/dev/brat");
    const brat = Object.fromEntries(toBrat(documents).files.map(({ path, text }) => [path, text]));
    expect((await load(brat)).documents).toEqual(documents);
    expect((await load({ out: toJsonLines(documents) })).documents).toEqual(documents);
    expect(labelCounts((await load({ out: toConll(documents).text })).documents)).toEqual(labelCounts(documents));
  });
});
