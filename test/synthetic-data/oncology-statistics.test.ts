import { describe, expect, it } from "vitest";
import { tokenKappa } from "../../src/lib/corpus/agreement.ts";
import { siteSimilarity } from "../../src/lib/corpus/similarity.ts";
import { sentencesOf } from "../../src/lib/text/sentences.ts";
import { tokenise, wordsOf } from "../../src/lib/text/tokens.ts";
import { ONCOLOGY_LABELS, oncologySite } from "../../synthetic-data/oncology/index.ts";
import { variety } from "../../synthetic-data/variety.ts";

// Table 1 of Zhou et al. Pairs are for the sites that A and B stand in for.
const TOKENS = [266_079, 110_980];
const SENTENCES = [10_452, 6165];
const UNIQUE_TOKENS = [9151, 5735];
const KAPPA = [0.91, 0.8];
const ENTITIES = {
  hormone_receptor_type: { mentions: [1673, 417], unique: [29, 18], similarity: 0.9923 },
  hormone_receptor_status: { mentions: [436, 178], unique: [14, 12], similarity: 0.9815 },
  tumor_size: { mentions: [540, 393], unique: [305, 262], similarity: 0.8076 },
  tumor_site: { mentions: [329, 187], unique: [173, 135], similarity: 0.7399 },
  cancer_grade: { mentions: [271, 234], unique: [15, 23], similarity: 0.881 },
  cancer_laterality: { mentions: [1192, 1846], unique: [4, 10], similarity: 0.9833 },
  cancer_stage: { mentions: [173, 207], unique: [38, 55], similarity: 0.9965 },
  histological_type: { mentions: [1070, 726], unique: [95, 77], similarity: 0.888 },
};

function near(actual, target, tolerance, what = "") {
  expect(Math.abs(actual - target), `${what} ${actual} against ${target}`).toBeLessThanOrEqual(tolerance);
}

const terms = (documents, wanted, keep = () => true) =>
  documents.flatMap(({ id, text, spans }) =>
    spans
      .filter((span) => span.label === wanted && keep(id, span))
      .map(({ start, end }) => text.slice(start, end).toLowerCase().replace(/\s+/g, " ")),
  );

// The default seed meets every tolerance. At others the patients differ, and with them the rare terms, so unique terms
// and similarities get half as much room again.
describe.each([
  { seed: 1, slack: 1 },
  { seed: 2, slack: 1.5 },
  { seed: 3, slack: 1.5 },
])("the oncology corpora at seed $seed", ({ seed, slack }) => {
  const sites = (["A", "B"] as const).map((site) => oncologySite({ site, seed }));
  const [a, b] = sites.map(({ documents }) => documents);

  it.each([0, 1])("have the published size and agreement (site %i)", (i) => {
    const { documents, secondAnnotator } = sites[i];
    const sentences = documents.flatMap(sentencesOf);
    expect(documents).toHaveLength([200, 161][i]);
    near(sentences.length, SENTENCES[i], 0.1 * SENTENCES[i]);
    near(sentences.flat().length, TOKENS[i], 0.1 * TOKENS[i]);
    const words = documents.flatMap((document) => wordsOf(document.text, tokenise(document.text)));
    near(new Set(words).size, UNIQUE_TOKENS[i], 0.1 * UNIQUE_TOKENS[i]);
    near(tokenKappa(documents, secondAnnotator), KAPPA[i], 0.05);
  });

  it.each([0, 1])("keep bringing new words and contexts (site %i)", (i) => {
    const { words, contexts } = variety(sites[i].documents, seed);
    expect(words).toBeGreaterThan(0.05);
    expect(contexts).toBeGreaterThan(0.25);
  });

  it.each(ONCOLOGY_LABELS)("have the published mentions and unique terms of %s", (label) => {
    const { mentions, unique } = ENTITIES[label];
    [a, b].forEach((documents, i) => {
      const found = terms(documents, label);
      near(found.length, mentions[i], 0.1 * mentions[i]);
      near(new Set(found).size, unique[i], slack * Math.max(3, 0.25 * unique[i]));
    });
  });

  it("have the published similarities", () => {
    const { overall, labels } = siteSimilarity(a, b, "standard");
    near(overall, 0.54, 0.1 * slack);
    for (const label of ONCOLOGY_LABELS) near(labels.get(label), ENTITIES[label].similarity, 0.08 * slack, label);
  });

  it("give every label true mentions at B that are no entity at A", () => {
    const known = new Set(ONCOLOGY_LABELS.flatMap((label) => terms(a, label)));
    for (const label of ONCOLOGY_LABELS) {
      const clean = terms(b, label, (id, span) => !sites[1].noise.get(id).includes(span));
      expect(
        clean.some((term) => !known.has(term)),
        label,
      ).toBe(true);
    }
  });

  it("label a few strings two ways", () => {
    const labelled = ONCOLOGY_LABELS.flatMap((label) => [...new Set(terms(a, label))]);
    const twice = labelled.length - new Set(labelled).size;
    expect(twice).toBeGreaterThan(0);
    expect(twice).toBeLessThan(12);
  });
});

it("lists the labels in the paper's order", () => {
  expect(ONCOLOGY_LABELS).toEqual(Object.keys(ENTITIES));
});

it("makes the sites less alike as divergence rises", () => {
  const a = oncologySite({ site: "A", seed: 1 }).documents;
  const steps = [0, 0.5, 1, 1.5, 2].map((divergence) =>
    siteSimilarity(a, oncologySite({ site: "B", seed: 1, divergence }).documents, "standard"),
  );
  const overall = steps.map((step) => step.overall);
  const byLabel = steps.map(({ labels }) => [...labels.values()].reduce((x, y) => x + y) / labels.size);
  for (let i = 1; i < steps.length; i++) expect(overall[i]).toBeLessThan(overall[i - 1]);
  expect(byLabel[2]).toBeLessThan(byLabel[0]);
  expect(byLabel[4]).toBeLessThan(byLabel[2]);
});
