import { expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { hashOf } from "../../../src/lib/core/hash.ts";
import { crfsuiteText } from "../../../src/lib/features/crfsuite.ts";
import { tagMarginals } from "../../../src/lib/models/crf/decode.ts";
import { tokenPositions } from "../../../src/lib/models/crf/examples.ts";
import { fitCrf } from "../../../src/lib/models/crf/fit.ts";
import recorded from "../../fixtures/crfsuite.json" with { type: "json" };
import { CRFSUITE_CASES, poseCase } from "../../support/crfsuite-cases.ts";

it.each(Object.entries(CRFSUITE_CASES))("agrees with CRFsuite: %s", (name, each) => {
  const { design, documents, labels, input } = poseCase(each);
  const expected = recorded[name];
  expect(hashOf([...crfsuiteText(design, documents, labels)].join("")), "the attributes changed: record again").toBe(
    expected.attributes,
  );

  const { weights, summary } = fitCrf({ ...input, settings: { c1: each.c1, c2: each.c2 } });
  expect(summary.parameters).toBe(expected.parameters);
  expect(Math.abs(summary.loss / expected.loss - 1)).toBeLessThan(0.001);

  const sentences = Int32Array.from(range(12));
  const marginals = tagMarginals(design, weights, sentences);
  const errors = Array.from(tokenPositions(design.text, sentences), (position, token) =>
    Math.abs(
      marginals[token * weights.tags.length + weights.tags.indexOf(input.gold[position])] -
        expected.goldMarginals[token],
    ),
  );
  expect(errors).toHaveLength(expected.goldMarginals.length);
  expect(Math.max(...errors)).toBeLessThan(0.02);
  if (each.c1) expect(weights.values.filter(Boolean).length).toBeLessThan(weights.values.length / 3);
});
