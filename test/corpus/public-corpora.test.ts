import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { tally } from "../../src/lib/core/collections.ts";
import { labelCounts } from "../../src/lib/corpus/corpus.ts";
import { toBrat, toConll, toJsonLines } from "../../src/lib/corpus/write.ts";
import { loadPaths } from "../../src/platform/node/corpora.ts";
import { corpusPath, describeWithCorpora } from "../support/shared.ts";
import { codes, entities, load, written } from "./support.ts";

/** The warning that each listed quirk must bring. */
const WARNINGS = {
  rows_without_text: "bad-line",
  pairs_duplicate: "duplicate-entity",
  duplicate_ids: "duplicate-id",
  zero_length: "empty-entity",
  out_of_range: "offset-out-of-range",
};
/** Warnings of what a file holds but its list of quirks does not spell out. */
const ALSO = {
  "bc5cdr/bioc/CDR_DevelopmentSet.BioC.xml": ["offset-mismatch"],
  // Its entity with white space at the edge is only a line break.
  "export-ehost/ehost_split_anno/saved/doc2.txt.knowtator.xml": ["empty-entity"],
  "export-ehost/ehost_test_corpus2/saved/doc1.txt.knowtator.xml": ["edge-space"],
  "export-inception/testSentenceWithEmoji.tsv": ["no-label"],
  "export-inception/testSentenceWithEmoji.xmi": ["no-label"],
  "export-inception/test_input_v3.3.tsv": ["layers"],
  "export-medtator/document_level.xml": ["no-entities"],
  "grascco-phi/json/Baastrup.txt_phi.json": ["edge-space"],
  "grascco-phi/xmi/Baastrup.txt_phi.xmi": ["edge-space"],
};
/** Each of these costs one entity. The one record without text has one. */
const LOSSES = ["bad-line", "empty-entity", "offset-out-of-range"];

/** The token lists hold this many tokens that are only line breaks. */
const BLANK_TOKENS = 37;

const open = (path) => loadPaths([corpusPath(path)]);

function items() {
  return readdirSync(corpusPath(""))
    .filter((folder) => folder !== "vectors")
    .flatMap((folder) => {
      const expected = JSON.parse(readFileSync(corpusPath(`${folder}/expected.json`), "utf8"));
      return Object.entries(expected).map(([name, item]) => [`${folder}/${name}`, item]);
    })
    .filter(([, { format, entities }]) => format && entities !== undefined);
}

describeWithCorpora("the public corpora", () => {
  it("have the recorded counts, and no warning without a recorded cause", async () => {
    const known = items();
    expect(known.length).toBeGreaterThanOrEqual(53);
    for (const [path, { format, quirks = {}, ...expected }] of known) {
      const corpus = await open(path);
      const unmarked = format.startsWith("conll") && !quirks.docstart_lines;
      const causes = [...Object.keys(quirks).flatMap((quirk) => WARNINGS[quirk] ?? []), ...(ALSO[path] ?? [])];
      if (format === "hf-jsonl") causes.push("blank-token");
      expect([corpus.format, new Set(codes(corpus))], path).toEqual([
        format.split(" ")[0],
        new Set(unmarked ? ["no-document-marks"] : causes),
      ]);
      const textless = quirks.rows_without_text ?? 0;
      expect(corpus.documents.length, path).toBe(unmarked ? expected.sentences : expected.documents - textless);
      const lost =
        textless +
        (quirks.zero_length ?? 0) +
        (quirks.out_of_range ?? 0) +
        (ALSO[path]?.includes("empty-entity") ? 1 : 0);
      expect(codes(corpus).filter((code) => LOSSES.includes(code)).length, path).toBe(lost);
      expect(entities(corpus).length, path).toBe(expected.entities - lost);
      const labels = labelCounts(corpus.documents);
      if (!lost) expect(Object.fromEntries(labels), path).toEqual(expected.labels);
      for (const [label, count] of labels) expect(count, path).toBeLessThanOrEqual(expected.labels[label]);
      if (expected.tokens) {
        const sentences = corpus.documents.flatMap((document) => document.sentences);
        expect([sentences.length, sentences.flat().length], path).toEqual([
          expected.sentences,
          expected.tokens - (format === "hf-jsonl" ? BLANK_TOKENS : 0),
        ]);
      }
    }
  });

  it("are the same in MEDDOCAN's XML and brat", async () => {
    expect((await open("meddocan/dev/xml")).documents).toEqual((await open("meddocan/dev/brat")).documents);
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
    const brat = written(toBrat, documents).files;
    expect((await load(brat)).documents).toEqual(documents);
    expect((await load({ out: toJsonLines(documents) })).documents).toEqual(documents);
    expect(labelCounts((await load({ out: written(toConll, documents).text })).documents)).toEqual(
      labelCounts(documents),
    );
  });
});
