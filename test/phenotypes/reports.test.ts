// Whole notes, through the ready-made tagger.
import { expect, test } from "vitest";
import { areCompatible } from "../../src/lib/phenotypes/normalise.ts";
import { LABELS } from "../../src/lib/phenotypes/note.ts";
import { FIELDS } from "../../src/lib/phenotypes/rows.ts";
import { phenotype } from "../../src/lib/pipeline/phenotype.ts";
import { oncologyCharts } from "../../synthetic-data/oncology/charts.ts";
import { oncologyTagger, summary } from "./support.ts";

const model = await oncologyTagger();
const rowsOf = (text: string, options = {}) => phenotype(model, [{ id: "n", patient: "p", text }], options);

const SCANNED =
  "DIAGNOSIS: 1) BREAST, RIGHT, PROPHYLACTIC MASTECTOMY: - BENIGN TISSUE. 2) BREAST, LEFT; MASTECTOMY: - INFILTRATING DUCT. " +
  "CARCINOMA, GRADE III/III, MEASURING. 2.6 CM. - DUCTAL CARCINOMA IN SITU SPANS 6 CM. 3) LEFT AXILLA: TWO OF NINE LYMPH. " +
  "NODES ARE POSITIVE. ER: 0% NUCLEAR STAINING. PR: NEGATIVE. HER2/NEU: EQUIVOCAL (2+). ADDENDUM: FISH: AMPLIFIED. STAGE IIB, MO.";

test.each([
  [
    "a scanned report",
    SCANNED,
    "laterality=left histology=ductal er=negative pr=negative her2=positive grade=3 size_mm=26 t=T2* n=N1* stage=IIB",
  ],
  [
    "a synoptic list",
    "Laterality: Right\nHistologic type: Lobular\nOverall grade: 2\nTumor size: 14 mm\nNumber of nodes with macrometastases: 3\n" +
      "Number of nodes with micrometastases: 1\nEstrogen receptor: Positive\nDistant metastasis: pM1\nProcedure: Lumpectomy",
    "laterality=right histology=lobular er=positive grade=2 size_mm=14 t=T1c* n=N2* m=M1",
  ],
  [
    "a translated report",
    "Ablated breast (left) with a poorly differentiated, invasive lobular carcinoma (diameter 5,5 cm). Classification: pT3, pNO (sn), G3.",
    "laterality=left histology=lobular grade=3 size_mm=55 t=T3 n=N0",
  ],
  [
    "an earlier cancer in the history",
    "Clinical history: History of right breast cancer, ER negative. Diagnosis: Left breast, excision: Tubular carcinoma, 7 mm.",
    "laterality=left histology=tubular size_mm=7 t=T1b*",
  ],
  [
    "in situ carcinoma alone",
    "Diagnosis: Right breast, lumpectomy: Ductal carcinoma in situ, nuclear grade 2, 30 mm. No invasive carcinoma. pTis.",
    "laterality=right histology=dcis grade=2 size_mm=30 t=Tis",
  ],
  [
    "a relative's cancer beside the patient's",
    "Her mother had stage III, ER negative breast cancer. She has left breast invasive ductal carcinoma, ER+/PR+, HER2-.",
    "laterality=left histology=ductal er=positive pr=positive her2=negative",
  ],
  ["a relative's cancer alone", "She is well. Her sister had left breast cancer, stage II, ER positive.", ""],
  [
    "a benign breast",
    "Diagnosis: Left breast, excision: Fibroadenoma, a 2 cm nodule. No carcinoma. One lymph node, negative (0/1).",
    "",
  ],
  ["another organ", "Diagnosis: Pancreas, resection: Invasive ductal adenocarcinoma, grade 2, 3 cm, pT2 N1.", ""],
  ["no text", "", ""],
])("%s", async (_, text, expected) => expect((await rowsOf(text)).map(summary)).toEqual([expected]));

test.each([
  ["Scattered keratin-positive cells lie in 1 of 2 lymph nodes.", null],
  ["Sentinel node: metastatic carcinoma as single cells in one of one node.", null],
  ["One of two nodes is positive, seen only on immunostains.", null],
  ["Sentinel nodes: 1/3. Kind of deposit: ITC.", null],
  ["Metastatic carcinoma in 2 of 5 nodes, with isolated tumor cells in a third.", null],
  ["One of two nodes holds isolated tumor cells.", "N0"],
  ["Two nodes are negative (0/2), with no keratin-positive cells.", "N0"],
  ["Micrometastasis in 1 of 2 nodes, seen only on immunostains.", "N1"],
  ["Three of 9 nodes are positive. Another node holds isolated tumor cells.", "N1"],
  ["Three of 9 nodes are positive. Recuts showed one of these positive nodes, for a total of 3/9.", "N1"],
  ["Total sentinel nodes: 2/2. Total axillary nodes: 3/9.", null],
  ["Sentinel nodes: 2/2. Axillary nodes: 3/9. Total nodes: 5/11.", "N2"],
  ["Three of 9 nodes are positive. A total of 2 of 2 sentinel nodes are positive.", null],
])("N from %s", async (nodes, expected) => {
  const [{ cells }] = await rowsOf(`Diagnosis: Left breast, excision: Invasive ductal carcinoma. ${nodes}`);
  expect(cells.n.value).toBe(expected);
});

test("a cancer under a heading whose side is unreadable does not take the side of the specimen before", async () => {
  const rows = await rowsOf(
    "Specimens: right breast and left breast. Diagnosis: A) Right breast, excision: Adenosis. " +
      "B) Lcft breast, excision: Invasive ductal carcinoma.",
  );
  expect(rows.map(summary)).toEqual(["laterality=conflict histology=ductal"]);
});

test("evidence points into the note as it was given", async () => {
  const [{ cells }] = await rowsOf(SCANNED);
  const [{ span, sentence, text, document }] = cells.size_mm.evidence;
  expect([document, SCANNED.slice(span.start, span.end)]).toEqual(["n", "2.6 CM"]);
  expect(SCANNED.slice(sentence.start, sentence.end)).toBe(text);
});

test.each([
  ["size", "size_mm"],
  ["grade", "grade"],
  ["side", "laterality"],
  ["stage", "stage"],
  ["histology", "histology"],
  ["receptor", "er"],
  ["status", "pr"],
] as const)("without the tagger's %s spans, %s stays empty", async (label, field) => {
  const warnings: string[] = [];
  const onProgress = ({ warning }: { warning?: { code: string } }) => warning && warnings.push(warning.code);
  const [{ cells }] = await rowsOf(SCANNED, { labelMap: [[LABELS[label], null]], onProgress });
  expect([cells[field].value, warnings]).toEqual([null, ["missing-label"]]);
});

// The tagger was trained on seed 1.
const charts = oncologyCharts({ seed: 11, patients: 120 });

test.each(["relative", "recurrence", "addendum", "bilateral"] as const)(
  "generated patients: %s",
  async (circumstance) => {
    const chosen = charts.filter(({ circumstances }) => circumstances.includes(circumstance)).slice(0, 4);
    expect(chosen).toHaveLength(4);
    for (const { documents, cancers, circumstances } of chosen) {
      const rows = await phenotype(model, documents);
      expect(rows.map(({ cells }) => cells.laterality.value).sort()).toEqual(
        cancers.map(({ laterality }) => laterality).sort(),
      );
      for (const cancer of cancers) {
        const { cells } = rows.find((row) => row.cells.laterality.value === cancer.laterality) ?? rows[0];
        const isRight = (field: (typeof FIELDS)[number]) => {
          const { value, evidence } = cells[field];
          const truth = cancer[field];
          // The generator also words a special type as "ductal carcinoma with … features", which registries code as ductal.
          if (field === "histology" && value === "ductal" && evidence.every(({ text }) => /features/i.test(text)))
            return true;
          if (value) return areCompatible(field, value, String(truth));
          const mayBeUnstated =
            ["m", "stage"].includes(field) || (field === "size_mm" && circumstances.includes("metastatic"));
          return mayBeUnstated || truth === null || truth === "NX";
        };
        expect(
          FIELDS.filter((field) => !isRight(field)),
          documents[0].patient,
        ).toEqual([]);
      }
    }
  },
);
