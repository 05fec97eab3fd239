import { expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { withAncestors } from "../../../src/lib/core/jobs.ts";
import { LABELS } from "../../../src/lib/phenotypes/note.ts";
import { ownSource } from "../../../src/lib/studies/encoders.ts";
import { packPredictions } from "../../../src/lib/studies/predictions.ts";
import { planHospitals } from "../../../src/lib/studies/registry/hospitals.ts";
import { registryStudy } from "../../../src/lib/studies/registry/setup.ts";
import { BUDGETS } from "../../../src/lib/studies/registry/taggers.ts";
import { hospitalsFinding, hospitalsReading } from "../../../src/lib/views/registry/hospitals.ts";
import { tinyEncoder } from "../../support/tiny-encoder.ts";
import { annotated } from "../../support/toy.ts";
import { corpusOf, findingsOf } from "../portability/support.ts";

Object.assign(BUDGETS.quick, { patients: 1, maskedLm: 300, fineTuning: 300 });
const encoder = ownSource(tinyEncoder());

const TEXT = `Final diagnosis: [${LABELS.side} Left] breast, mastectomy: [${LABELS.histology} invasive ductal carcinoma].`;
const REPORTS = range(14).map((i) => annotated(`p${i}`, `${TEXT} Case ${i}.`));
const OTHERS = ["Kidney: clear cell carcinoma.", "Colon: adenocarcinoma."].map((text) => annotated(text, text));
/** Hospitals of 5, 7, 1 and 1 patients. The first patient's type is not that of her report. */
const RECORDS = [..."AAAAABBBBBBBCD"].map((Hospital, i) => ({
  patient: `P${i}`,
  values: { histology: i ? "ductal" : "lobular", er: "positive" },
  columns: { Hospital },
}));

function setupOf(reports, records = RECORDS, origins = undefined) {
  const registry = { fields: ["histology", "er"], records, warnings: [] };
  const inputs = { corpora: { reports: { ...corpusOf([], reports), origins } }, vectors: {}, encoders: { encoder } };
  return registryStudy.prepare({ ...inputs, registry }, { preset: "quick", seed: 1 });
}

/** `finds` says, for each model, which reports it tags rightly. It finds nothing in the rest. */
function findingsWhere(setup, finds) {
  const get = (job) => {
    const { model } = setup.taggers.find(({ predictions }) => predictions === job);
    const spans = REPORTS.map((report, i) => (finds[model](i) ? report.spans : []));
    return packPredictions(spans, Object.values(LABELS));
  };
  return planHospitals(setup).reduce({ get, complete: true });
}

it("counts by hospital, largest first, and pools the small ones", async () => {
  const finds = { crf: () => true, transformer: (i) => i < 3, "masked-lm": (i) => i < 12 };
  const findings = findingsWhere(await setupOf([...REPORTS, ...OTHERS]), finds);
  const counts = ({ hospital, patients, known, filled, agreed }) => [hospital, patients, known, filled, agreed];
  expect(findings.rows.filter(({ model }) => model === "crf").map(counts)).toEqual([
    ["B", 7, 14, 7, 7],
    ["A", 5, 10, 5, 4],
    ["(others)", 2, 4, 2, 2],
  ]);
  expect(findings.overall.map(({ agreed }) => agreed)).toEqual([13, 2, 11]);
  expect(findings.maskedLm.map(({ change }) => change)).toEqual([0.25, expect.closeTo(9 / 28, 5)]);
  expect(hospitalsFinding(findings)).toMatch(/^Models recover 7–46% of registry values/);
  expect(hospitalsReading(findings)).toMatch(/raises recovery.* the CRF recovers from 40% \(A\) to 50% \(B\)/);
  expect(JSON.stringify(findings)).not.toMatch(/p\d|mastectomy/i);
});

it("pairs the patients, so that two models with the same spans differ by nothing", async () => {
  const some = (i) => i % 2 === 0;
  const finds = { crf: some, transformer: some, "masked-lm": some };
  const findings = findingsWhere(await setupOf([...REPORTS, ...OTHERS]), finds);
  expect(findings.maskedLm).toMatchObject(Array(2).fill({ change: 0, change_low: 0, change_high: 0 }));
  expect(hospitalsReading(findings)).toContain("makes no clear difference");
});

it("trains on nothing of the registry's patients, so that more of them train nothing again", async () => {
  const training = async (reports) =>
    withAncestors(planHospitals(await setupOf(reports)).jobs).flatMap(({ stage, key }) =>
      /tag|predict/.test(stage) ? [] : key,
    );
  const keys = await training([...REPORTS, ...OTHERS]);
  expect(keys).toHaveLength(4);
  expect(await training([...OTHERS.toReversed(), REPORTS[0]])).toEqual(keys);
  expect((await training([REPORTS[0], OTHERS[0]])).map((key) => keys.includes(key))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it("trains and scores all three models", async () => {
  const { overall } = await findingsOf(planHospitals(await setupOf([...REPORTS, ...OTHERS])));
  expect(overall.map(({ model }) => model)).toEqual(["crf", "transformer", "masked-lm"]);
  expect(overall[0]).toMatchObject({ known: 28, filled: 14, agreed: 13 });
});

it("takes the hospital from the reports too, and says what it lacks", async () => {
  const records = RECORDS.map((record) => ({ ...record, columns: {} }));
  const origins = new Map([["p1", { fields: { hospital: " E " } }]]);
  const { hospitals, taggers, caveats } = await setupOf(REPORTS.slice(1), records, origins);
  expect([[...hospitals], taggers.length]).toEqual([[["p1", "E"]], 2]);
  expect(caveats.join(" ")).toMatch(/Masked-LM training is left out.* want of a report: 1 patient/);
  await expect(setupOf(OTHERS)).rejects.toThrow("No report is of a patient in the registry");
});
