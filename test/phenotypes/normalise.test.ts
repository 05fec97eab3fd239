import { expect, test } from "vitest";
import { nOfCount, tOfSize } from "../../src/lib/phenotypes/derive.ts";
import { readGrades } from "../../src/lib/phenotypes/grades.ts";
import { readNodes } from "../../src/lib/phenotypes/nodes.ts";
import { areCompatible, normalValue } from "../../src/lib/phenotypes/normalise.ts";
import type { FieldReading, TaggedNote } from "../../src/lib/phenotypes/note.ts";
import type { Field } from "../../src/lib/phenotypes/rows.ts";
import { readSizes } from "../../src/lib/phenotypes/sizes.ts";
import { readCategories, readStages } from "../../src/lib/phenotypes/staging.ts";
import { markedNote } from "./support.ts";

const read = (reader: (note: TaggedNote) => FieldReading[], text: string) =>
  reader(markedNote(text))
    .map(({ value, of }) => (of ? `${value} (${of})` : value))
    .join(" ");

test.each<[Field, string, string?]>([
  ["laterality", " Left upper outer", "left"],
  ["laterality", "bilateral"],
  ["histology", "Infiltrating Ductal Carcinoma", "ductal"],
  ["histology", "ductal carcinoma with mucinous features", "ductal"],
  ["histology", "invasive carcinoma with ductal and lobular features", "mixed"],
  ["histology", "colloid carcinoma", "mucinous"],
  ["histology", "invasive and in situ lobular carcinoma", "lobular"],
  ["histology", "intraductal carcinoma", "dcis"],
  ["histology", "lobular carcinoma in situ"],
  ["er", "Positive", "positive"],
  ["her2", "non-amplified", "negative"],
  ["her2", "[Not Evaluated]"],
  ["grade", "G2", "2"],
  ["grade", "Grade III", "3"],
  ["grade", "well differentiated", "1"],
  ["size_mm", "1,2 x 2,3 cm", "23"],
  ["size_mm", "2.45E+01", "24.5"],
  ["t", "ypT1c", "T1c"],
  ["t", "2", "T2"],
  ["t", "TX"],
  ["t", "incomplete"],
  ["n", "pN0 (i+)", "N0"],
  ["n", "N1mic", "N1mi"],
  ["stage", "Stage 2a", "IIA"],
])("%s typed as %s", (field, typed, value) => expect(normalValue(field, typed)).toBe(value));

test("a main category goes with its subdivisions only", () => {
  const pairs = [
    ["t", "T1", "T1c"],
    ["t", "T1b", "T1c"],
    ["stage", "II", "IIA"],
    ["stage", "II", "IIIA"],
  ];
  expect(pairs.map(([field, a, b]) => areCompatible(field, a, b))).toEqual([true, false, true, false]);
});

test("T and N change where the AJCC manual says", () => {
  expect([1, 5, 10, 10.5, 20, 21, 50, 51].map(tOfSize).join()).toBe("T1mi,T1a,T1b,T1c,T1c,T2,T2,T3");
  expect([0, 1, 3, 4, 9, 10].map(nOfCount).join()).toBe("N0,N1,N1,N2,N2,N3");
});

test.each([
  ["pTlc pNO pMX", "T1c N0"],
  ["PT2NOMO", "T2 N0 M0"],
  ["T3NIMX", "T3 N1"],
  ["pT 3 N 2a", "T3 N2a"],
  ["ypT1a(m), ypNIa (2/9)", "T1a N1a"],
  ["pT2N1aL0V0", "T2 N1a"],
  ["cT2 N1 M0", "T2 (clinical) N1 (clinical) M0"],
  ["NO MORE THAN 1 CM OF CARCINOMA", ""],
  ["T stage: 4b N stage: 0", "T4b N0"],
  ["STAGE pT2 NO LYMPHATIC INVASION", "T2"],
  ["Cassettes T1 and N2 hold skin. A T2-weighted image of the cancer. NO.", ""],
])("categories in %s", (text, expected) => expect(read(readCategories, text)).toBe(expected));

test("stage groups", () => {
  expect(read(readStages, "AJCC stage: llb. Clinical stage 3A. N stage: 1. Stage is unknown.")).toBe(
    "IIB IIIA (clinical)",
  );
});

test.each([
  ["Invasive carcinoma, Nottingham grade II of III", "2"],
  ["NHG3", "3"],
  ["Nottingham score 5/9", "1"],
  ["poorly differentiated", "3"],
  ["DCIS, grade 3", "3 (in situ)"],
  ["Overall grade: 8/9. Grade II-III. Mitotic grade 1. Nottingham score 3/3.", ""],
])("grade in %s", (text, expected) => expect(read(readGrades, text)).toBe(expected));

test.each([
  ["Invasive carcinoma, 1.2 x 2.4 x 0.9 cm, 3 mm from the deep margin.", "24"],
  ["THE TUMOR MEASURES. 18. MM.", "18"],
  ["Tumor size: greatest dimension of invasion over 0.1 cm: 3.1 cm", "31"],
  ["Two foci of carcinoma, from 0.4 cm to 1.6 cm.", "16"],
  ["DCIS spans 4 cm.", "40 (in situ)"],
  ["A 9 x 7 cm specimen holds a 2 cm firm mass.", "20"],
  ["Metastatic carcinoma, 8 mm. Tumor to margin distance: 2 cm. Ultrasound showed a 3 cm mass.", ""],
  ["The carcinoma is at least 1.5 cm. Tumor size: 85 cm.", ""],
  ["The tumor is firm, with an adjacent soft area measuring 4 cm.", ""],
  ["Core biopsy: invasive carcinoma, 9 mm.", ""],
])("size in %s", (text, expected) => expect(read(readSizes, text)).toBe(expected));

test.each([
  ["Metastatic carcinoma in two of eleven lymph nodes (2/11).", "2"],
  ["Twenty-one lymph nodes are positive for carcinoma.", "21"],
  ["Three of three nodes are negative for tumor.", "0"],
  ["None of 4 sentinel nodes was involved.", "0"],
  ["Lymph nodes, level I: 2/7; level II: 1/7.", "3"],
  ["One of two nodes holds isolated tumor cells.", "0 (isolated cells)"],
  ["Nodes were sampled. Carcinoma involves six of fourteen slides.", ""],
  ["Nodes were sampled. Positive in 3/8 tissue blocks, 2 of 4 cores and one of six (1/6) margins.", ""],
  ["Nodes were sampled. Blocks involved: 5/12.", ""],
  ["Metastatic carcinoma in 1 of 3 nodes, seen in 4 of 6 sections.", "1"],
  ["Five of thirty-tvo (5/32) nodes are positive.", "5"],
  ["Sentinel node 2: metastatic carcinoma.", "some"],
  ["Gross description: five nodes, two of 5 look positive.", ""],
])("nodes in %s", (text, expected) => expect(read(readNodes, text)).toBe(expected));
