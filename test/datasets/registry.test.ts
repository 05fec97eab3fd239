import { describe, expect, it } from "vitest";
import { load } from "../../src/api/corpus.ts";
import { hashOf } from "../../src/lib/core/hash.ts";
import { sum } from "../../src/lib/core/math.ts";
import { labelsOf } from "../../src/lib/corpus/corpus.ts";
import { DATASETS, findDataset } from "../../src/lib/datasets/registry.ts";
import { loadPaths, singleFile } from "../../src/platform/node/corpora.ts";
import { RADIOLOGY_LABELS, REPORT_COUNTS } from "../../synthetic-data/radiology/index.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { describeWithCorpora } from "../support/shared.ts";

const ids = ({ documents }) => documents.map(({ id }) => id);

function expectAsDescribed({ dataset, documents, unlabelled }) {
  const found = { documents: documents.length + unlabelled.length, labels: labelsOf(documents) };
  expect(findDataset(dataset)).toMatchObject(found);
}

describeWithCorpora("the public data sets", () => {
  // Recorded by loading the files from their paths. The keys of the snapshots' jobs depend on these.
  it.each([
    ["meddocan", "348921cee9ff666ce2a49aa33862e620"],
    ["grascco", "81c60abfe2acaba7a2ec24a5f7e36737"],
    ["ncbi-disease", "a5a4257507ca5c978f5409ce07bde70b"],
    ["bc5cdr", "58c9a491ca5112465784c8a28fcdec14"],
    ["bionlp-ge", "a136c585ae9f49c0f34b0136fe5cda2b"],
    ["bionlp-epi", "5b28cdc587a0a5cf27a97eafea089605"],
    ["bionlp-id", "7469073eddbeace4136179ed4bd9449d"],
    ["tcga-pathology", "51cd27def50e0a69b82bedd93845f8cc"],
  ])("@%s has the documents of its files, and is described truly", async (name, hash) => {
    const corpus = await loadPaths([`@${name}`]);
    expect(hashOf([corpus.documents, corpus.unlabelled])).toBe(hash);
    expectAsDescribed(corpus);
  });

  it("give one split, or a table, by its name", async () => {
    const { documents } = await load("@NCBI-disease/test/", { map: ["*=Disease"] });
    expect([documents.length, labelsOf(documents)]).toEqual([100, ["Disease"]]);
    const [path, table] = await singleFile("@tcga-pathology/breast-registry.csv");
    expect([path, await table.slice(0, 19).text()]).toEqual([
      "@tcga-pathology/breast-registry.csv",
      "patient,laterality,",
    ]);
    expect(await singleFile("@grascco")).toBeUndefined();
  });
});

describe("the generated data sets", () => {
  it("oncology is described truly, and its splits share no patient", async () => {
    expectAsDescribed(await loadPaths(["@synthetic-oncology-a"]));
    const corpus = await loadPaths(["@synthetic-oncology-b"]);
    expectAsDescribed(corpus);
    const count = (keyOf) => new Set(corpus.documents.map(keyOf)).size;
    expect(count(({ patient, split }) => patient + split)).toBe(count(({ patient }) => patient));
    expect(count(({ split }) => split)).toBe(3);
    const documents = corpus.documents.filter(({ split }) => split === "dev");
    expect(ids(await load("@synthetic-oncology-b/dev"))).toEqual(ids({ documents }));
  });

  it("radiology is described as its generator is", () => {
    const described = { documents: sum(Object.values(REPORT_COUNTS)), labels: RADIOLOGY_LABELS.toSorted() };
    expect(findDataset("synthetic-radiology")).toMatchObject(described);
  });
});

it.each([
  ["@medocan", /no data set "@medocan". There are @meddocan, @grascco, .* and @synthetic-oncology-b\.$/],
  ["@meddocan/test", /MEDDOCAN has no part "test". Give @meddocan, @meddocan\/train or @meddocan\/dev\.$/],
  ["@tcga-pathology/train", /Give @tcga-pathology or @tcga-pathology\/breast-registry.csv\.$/],
])("says what there is in place of %s", (path, message) => expect(load(path)).rejects.toThrow(message));

describe("the command line", () => {
  const folder = writeFiles(scratchFolder(), { "@meddocan/note.txt": "Seen today." });

  it("lists the data sets", async () => {
    const rows = JSON.parse((await spanbook(folder, "datasets", "--json")).stdout);
    expect(rows.map(({ name }) => name)).toEqual(DATASETS.map(({ name }) => name));
    const words = expect.stringMatching(/\w/);
    expect(rows[0]).toMatchObject({ name: "meddocan", documents: 750, licence: words, credit: words });
    expect(rows.at(-1)).toMatchObject({ available: true, labels: expect.arrayContaining(["tumor_size"]) });
  });

  it("reads a folder whose name starts with @ as that folder", async () => {
    expect((await spanbook(folder, "convert", "@meddocan")).stdout).toBe('{"id":"note","text":"Seen today."}\n');
  });
});
