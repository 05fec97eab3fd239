import { describe, expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { extractFeatures } from "../../../src/lib/features/extract.ts";
import { featureSet, lexiconsNeeded, M10 } from "../../../src/lib/features/families.ts";
import { learnLexicons } from "../../../src/lib/features/lexicons/learn.ts";
import { NameIndex } from "../../../src/lib/features/name-index.ts";
import { predictSpans } from "../../../src/lib/models/crf/decode.ts";
import { attributeFinder, trainCrf } from "../../../src/lib/models/crf/model.ts";
import { crfTagger } from "../../../src/lib/models/crf/tagger.ts";
import { selectAttributes } from "../../../src/lib/models/crf/weights.ts";
import { radiologyReports } from "../../../synthetic-data/radiology/index.ts";
import { toyDocuments } from "../../support/toy.ts";

const [train, unseen] = [1, 2].map((seed) => radiologyReports({ seed, fraction: 0.004 }));
const lexicons = learnLexicons(lexiconsNeeded([...M10, "VEC"]), train, { brownClusters: 20, dimensions: 8 });
const odd = [
  { text: "" },
  { text: "x" },
  { text: "𝒜𝒷𝒸𝒹 [0]= Dr Voß 東京" },
  {
    text: "Dr Ann Lee came",
    sentences: [
      [
        { start: 0, end: 2 },
        { start: 3, end: 10 },
        { start: 11, end: 15 },
      ],
    ],
  },
];

it("finds the attributes that a look-up by name does", () => {
  const namesIn = (design) => range(design.attributes).map((attribute) => design.nameOf(attribute));
  const [known, design] = [train, unseen].map((some) => extractFeatures([...some, ...odd], featureSet(M10), lexicons));
  const names = namesIn(known)
    .filter((_, i) => i % 3)
    .reverse();
  const numbers = new Map(names.map((name, i) => [name, i]));
  const expected = namesIn(design).map((name) => numbers.get(name) ?? -1);
  expect(expected.filter((number) => number >= 0).length).toBeGreaterThan(10_000);
  expect(new NameIndex(names).find(design)).toEqual(Int32Array.from(expected));
});

// Half-trained models have narrow margins, so a weight in the wrong place would show.
describe.each([
  ["M10", train, unseen, featureSet(M10)],
  ["equal windows", train, unseen, featureSet(["PS", "S", "SP", "BC"], { equalWindows: true })],
  ["n-grams alone", train, unseen, featureSet(["NG"])],
  ["real values", train, unseen, featureSet(["VEC"])],
  ["41 tags", toyDocuments(1, 300, 20), toyDocuments(2, 300, 20), featureSet(["NG", "WS"])],
])("with %s", (_, documents, others, features) => {
  it("tags in one pass as the compiled program does", () => {
    const { model } = trainCrf(documents, features, lexicons, { settings: { maxIterations: 12, c2: 0.05 } });
    const design = extractFeatures([...odd, ...others], features, lexicons);
    const weights = selectAttributes(model.weights, attributeFinder(model)(design));
    const expected = predictSpans(design, weights, range(odd.length + others.length));
    expect(expected.flat().length).toBeGreaterThan(50);
    expect(crfTagger(model).tag([...odd, ...others])).toEqual(expected);
  });
});
