import { beforeAll, describe, expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { FAMILIES, featureSet, lexiconsNeeded, M10 } from "../../../src/lib/features/families.ts";
import { clusterVectors } from "../../../src/lib/features/lexicons/kmeans.ts";
import { learnLexicons } from "../../../src/lib/features/lexicons/learn.ts";
import { bestMatches } from "../../../src/lib/features/lexicons/nearest.ts";
import { vectorSigns } from "../../../src/lib/features/lexicons/signs.ts";
import { trainCrf } from "../../../src/lib/models/crf/model.ts";
import { crfTagger } from "../../../src/lib/models/crf/tagger.ts";
import { microScores } from "../../../src/lib/scoring/counts.ts";
import { radiologyPool, radiologyReports } from "../../../synthetic-data/radiology/index.ts";

describe("each learned lexicon", () => {
  let lexicons;
  let reports;
  beforeAll(() => {
    lexicons = learnLexicons(lexiconsNeeded(M10), radiologyPool({ seed: 3, reports: 1500 }), {
      brownClusters: 100,
      vectorClusters: 200,
    });
    reports = new Random(1).shuffled(radiologyReports({ seed: 3, fraction: 0.04 }));
  });

  it.each([
    ["BC", 0.645, 0.199],
    ["RI", 0.793, 0.732],
    ["WE", 0.81, 0.713],
    ["DWE", 0.792, 0.609],
  ])("%s scores %f, and %f with its words shuffled", (family, real, shuffled) => {
    // A shuffled lexicon still tells the training words apart. What a real one adds shows when most words are unseen.
    const [train, test] = [reports.slice(0, 25), reports.slice(100)];
    const kind = FAMILIES[family].lexicon;
    const f1 = (words) => {
      const { model } = trainCrf(train, featureSet([family]), { [kind]: { ...lexicons[kind], words } });
      return microScores(
        test.map(({ spans }) => spans),
        crfTagger(model).tag(test),
      ).f1;
    };
    const { words } = lexicons[kind];
    expect(f1(words)).toBeCloseTo(real, 2);
    expect(f1(new Random(1).shuffled(words))).toBeCloseTo(shuffled, 2);
  });
});

it("finds the best matches that a full sort finds", () => {
  const random = new Random(1);
  const rows = (count) => range(count).map(() => range(7).map(() => random.between(-4, 4)));
  const [queries, candidates] = [rows(70), rows(150)];
  const expected = queries.flatMap((query) => {
    const score = (i) => candidates[i].reduce((total, value, d) => total + value * query[d], 0);
    return range(150)
      .sort((a, b) => score(b) - score(a))
      .slice(0, 3);
  });
  expect([...bestMatches(Float32Array.from(queries.flat()), Float32Array.from(candidates.flat()), 7, 3)]).toEqual(
    expected,
  );
});

it("recovers well-separated clusters of vectors", () => {
  const random = new Random(1);
  const values = Float32Array.from(range(80 * 4), (i) => (i % 4 === (i >> 2) % 4 ? 1 : 0) + 0.03 * random.normal());
  const { clusters } = clusterVectors({ words: range(80).map(String), dimensions: 4, values }, 4, 1);
  expect(new Set(clusters).size).toBe(4);
  expect([...clusters]).toEqual(range(80).map((word) => clusters[word % 4]));
});

it("marks values beyond the mean of their sign", () => {
  const values = Float32Array.of(1, 0, 3, 0, -1, 0, -5, 0, 0, 0);
  expect([...vectorSigns({ words: [..."abcde"], dimensions: 2, values }).signs]).toEqual([
    0, 0, 1, 0, 0, 0, -1, 0, 0, 0,
  ]);
});

it("learns empty lexicons from no text", () => {
  for (const { words } of Object.values(learnLexicons(lexiconsNeeded(M10), []))) expect(words).toEqual([]);
});
