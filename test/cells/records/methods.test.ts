import { expect, it } from "vitest";
import { deidNotebook as deid } from "../../../src/lib/cells/deid/notebook.ts";
import { portabilityNotebook as portability } from "../../../src/lib/cells/portability/notebook.ts";
import { methodsOf, methodsParagraph } from "../../../src/lib/cells/records/methods.ts";
import { transferNotebook as transfer } from "../../../src/lib/cells/transfer/notebook.ts";
import { exhibitOf } from "./support.ts";

const made = (id, settings, more = {}) => exhibitOf([{}], { id, settings, ...more });
const said = (study, ...exhibits) => methodsParagraph({ deid, portability, transfer }[study], exhibits);

it.each([
  ["deid", "table-2", { c2: 0.25, c1: 0.1 }, "an L2 penalty of 0.25 and an L1 penalty of 0.1."],
  ["deid", "table-2", { preset: "paper", seed: 9 }, "at full size (seed 9, corpus hash c0)"],
  ["deid", "table-2", { match: "i2b2" }, "an end within two characters"],
  ["deid", "table-2", { stem: false }, "Words were not stemmed"],
  ["deid", "table-2", { folds: "report" }, "drawn by report."],
  ["deid", "custom", { families: "NG,PS" }, /The set of [^.]*\(NG\) and [^.]*\(PS\) was compared/],
  ["portability", "table-2", { preset: "paper", mostRuns: 4 }, "from 4 runs"],
  ["portability", "table-2", { models: "bilstm,transformer" }, "were: BiLSTM-CRF, GloVe; BiLSTM-CRF, skip-gram."],
  ["portability", "table-3", { adapt: false }, "were: Transformer, general."],
  ["portability", "table-2", { lenient: "i2b2" }, "an end within two characters"],
  ["portability", "table-1", { swap: true }, "were swapped"],
  ["transfer", "drop", { models: "crf,bilstm" }, "(CRF, BiLSTM-CRF)"],
])("follows the settings of %s's %s: %j", (study, id, settings, words) => {
  expect(said(study, made(id, settings))).toMatch(words);
  expect(said(study, made(id, {}))).not.toMatch(words);
});

it("tells only of what was run", () => {
  expect(said("deid", made("figure-1", {}))).not.toMatch(/trained|bootstrap/);
  expect(said("deid", made("figure-3", {}))).not.toMatch(/cross-validation|bootstrap/);
  expect(said("portability", made("figure-2", {}))).toContain("They were trained at the source (direct).");
});

it("gives no shares for a site that kept its own split", () => {
  const caveats = ["The source keeps the split that came with it."];
  const paragraph = said("portability", { ...made("table-2", {}), caveats });
  expect(paragraph).toContain("known: 60%, 10% and 30% at the target.");
  expect(paragraph).toContain(caveats[0]);
});

it("names the record's release and data, and never the present release in its place", () => {
  const synthetic = made("table-2", {}, { spanbook: "9.8.7", synthetic: true, generator: 2 });
  expect(said("deid", synthetic)).toMatch(/Spanbook 9\.8\.7,.* synthetic data from version 2 of its radiology/);
  expect(said("deid", made("table-2", {}))).toContain("Spanbook (version not recorded)");
});

it("has a paragraph for each set of settings, apart from those that only draw", () => {
  const exhibits = [
    made("figure-2", { colours: "paper" }),
    made("table-2", { seed: 1 }),
    made("figure-3", { seed: 2 }),
  ];
  expect(methodsOf(deid, exhibits)).toEqual([
    expect.stringMatching(/^Figure 2 and Table 2: .*seed 1/),
    expect.stringMatching(/^Figure 3: .*seed 2/),
  ]);
});
