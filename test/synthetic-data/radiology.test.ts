import { describe, expect, test } from "vitest";
import { distinct, groupBy, range, tally } from "../../src/lib/core/collections.ts";
import { InputError } from "../../src/lib/core/errors.ts";
import { hashOf } from "../../src/lib/core/hash.ts";
import { Random } from "../../src/lib/core/random.ts";
import { sentencesOf } from "../../src/lib/text/sentences.ts";
import { overlaps } from "../../src/lib/text/spans.ts";
import { tokenise, wordsOf } from "../../src/lib/text/tokens.ts";
import { unmark } from "../../synthetic-data/markup.ts";
import { draftReports } from "../../synthetic-data/radiology/cohort.ts";
import {
  NOISE,
  RADIOLOGY_LABELS,
  RADIOLOGY_VERSION,
  REPORT_COUNTS,
  radiologyPool,
  radiologyReports,
} from "../../synthetic-data/radiology/index.ts";
import { shiftEdge } from "../../synthetic-data/radiology/noise.ts";
import { variety } from "../../synthetic-data/variety.ts";

const reports = radiologyReports({ seed: 1 });
const byType = groupBy(reports, ({ type }) => type);
const TYPES = Object.keys(REPORT_COUNTS);
const countsOf = (documents) => Object.fromEntries(tally(documents.map(({ type }) => type)));
/** Case and line breaks are folded, so that neither makes a string count as new. */
const surfaces = (documents, label) =>
  documents.flatMap(({ text, spans }) =>
    spans
      .filter((span) => span.label === label)
      .map(({ start, end }) => text.slice(start, end).toLowerCase().replace(/\s+/g, " ")),
  );

describe("the corpus", () => {
  test("has the paper's counts, distinct ids and texts, and every label in every type", () => {
    expect(countsOf(reports)).toEqual(REPORT_COUNTS);
    expect(distinct(reports.map(({ id }) => id))).toHaveLength(10_239);
    expect(distinct(reports.map(({ text }) => text))).toHaveLength(10_239);
    for (const group of byType.values()) {
      expect(distinct(group.flatMap(({ spans }) => spans.map(({ label }) => label))).sort()).toEqual(
        RADIOLOGY_LABELS.toSorted(),
      );
    }
  });

  test("changes only with its version", () => {
    const hashes = { reports: hashOf(reports), pool: hashOf(radiologyPool({ seed: 1, reports: 200 })) };
    expect({ version: RADIOLOGY_VERSION, ...hashes }).toEqual({
      version: 2,
      reports: "d390bd08a8280e312a58ec0525472c32",
      pool: "734078fcaf89426d02957120fa08d2d4",
    });
  });

  test("depends on the seed and on nothing that was generated before", () => {
    const first = radiologyReports({ seed: 2, fraction: 0.01 });
    expect(radiologyReports({ seed: 3, fraction: 0.01 })).not.toEqual(first);
    expect(radiologyReports({ seed: 2, fraction: 0.01 })).toEqual(first);
  });

  test.each([0.00001, 0.0002, 0.004, 0.1])("at fraction %d has rounded counts", (fraction) => {
    const expected = Object.entries(REPORT_COUNTS).map(([type, count]) => [type, Math.round(count * fraction)]);
    expect(countsOf(radiologyReports({ seed: 1, fraction }))).toEqual(
      Object.fromEntries(expected.filter(([, n]) => n)),
    );
  });

  test("refuses impossible sizes", () => {
    for (const fraction of [0, -1, Number.NaN, 100])
      expect(() => radiologyReports({ seed: 1, fraction })).toThrow(InputError);
    for (const size of [-1, 1.5, Infinity]) expect(() => radiologyPool({ seed: 1, reports: size })).toThrow(InputError);
  });

  test("has spans that are ordered, disjoint and on token boundaries", () => {
    const faulty = reports.filter(({ text, spans }) => {
      const tokens = tokenise(text);
      const starts = new Set(tokens.map(({ start }) => start));
      const ends = new Set(tokens.map(({ end }) => end));
      return spans.some(
        ({ start, end }, i) => !starts.has(start) || !ends.has(end) || start >= end || start < (spans[i - 1]?.end ?? 0),
      );
    });
    expect(faulty.slice(0, 1)).toEqual([]);
  });

  test("shows no trace of its templates", () => {
    const trace = /[[\]{}|\ue000-\ue002]|undefined|UNDEFINED|NaN|Infinity|\bnull\b| [,.;]|\.\.|,,|\(\)/;
    expect(reports.filter(({ text }) => trace.test(text)).slice(0, 1)).toEqual([]);
  });
});

describe("its statistics", () => {
  const sentences = new Map(
    reports.map((report) => [
      report,
      sentencesOf(report).map((tokens) => wordsOf(report.text, tokens).map((word) => word.toLowerCase())),
    ]),
  );
  const meanLength = (documents) =>
    documents.reduce((sum, report) => sum + sentences.get(report).flat().length, 0) / documents.length;

  test("reports average 150 tokens or more, with radiographs shorter and CT and MRI longer", () => {
    const mean = meanLength(reports);
    expect(mean).toBeGreaterThanOrEqual(150);
    expect(meanLength(byType.get("XR"))).toBeLessThan(mean);
    expect(meanLength(byType.get("CT"))).toBeGreaterThan(mean);
    expect(meanLength(byType.get("MRI"))).toBeGreaterThan(mean);
  });

  test("there are 5,000 distinct words, and 2,000 that recur outside identifiers", () => {
    const alphabetic = (word) => /^\p{L}+$/u.test(word);
    expect(new Set([...sentences.values()].flat(2).filter(alphabetic)).size).toBeGreaterThanOrEqual(5000);
    const plain = reports.flatMap(({ text, spans }) =>
      wordsOf(
        text,
        tokenise(text).filter((token) => !spans.some((span) => overlaps(span, token))),
      ).map((word) => word.toLowerCase()),
    );
    // Five occurrences rule out most typing slips and missed names.
    expect([...tally(plain)].filter(([word, count]) => count >= 5 && alphabetic(word)).length).toBeGreaterThanOrEqual(
      2000,
    );
  });

  test("at most half of the tokens are in sentences that occur more than once", () => {
    const all = [...sentences.values()].flat();
    const counts = tally(all.map((words) => words.join(" ")));
    const repeated = all.filter((words) => counts.get(words.join(" ")) > 1);
    expect(repeated.flat().length / all.flat().length).toBeLessThanOrEqual(0.5);
  });

  test.each([...TYPES, "ALL"])("in each of five folds of %s, a fifth of the test names are unseen", (type) => {
    const shuffled = new Random(1).shuffled(byType.get(type) ?? reports);
    for (const fold of range(5)) {
      const seen = new Set(
        surfaces(
          shuffled.filter((_, i) => i % 5 !== fold),
          "NAME",
        ),
      );
      const names = distinct(
        surfaces(
          shuffled.filter((_, i) => i % 5 === fold),
          "NAME",
        ),
      );
      expect(names.filter((name) => !seen.has(name)).length / names.length).toBeGreaterThanOrEqual(0.2);
    }
  });

  test.each([undefined, 1, 2, 3])("in order %s, 5%% of words and a quarter of entities' contexts are new", (order) => {
    const { words, contexts } = variety(reports, order);
    expect(words).toBeGreaterThanOrEqual(0.05);
    expect(contexts).toBeGreaterThanOrEqual(0.25);
  });

  test("decoys occur, unlabelled", () => {
    for (const decoy of [
      /Hounsfield/,
      /Foley(?= catheter)/,
      /Murphy(?= sign)/,
      /Baker(?= cyst)/,
      /\bER\b/,
      /(?<=lot )\d{7}/,
      /(?<=(?:node|mass) \()\d\/\d\d(?=\))/,
    ]) {
      const found = reports.flatMap(({ text, spans }) => {
        const match = decoy.exec(text);
        return match ? [spans.some(({ start, end }) => start <= match.index && match.index < end)] : [];
      });
      expect(distinct(found), String(decoy)).toEqual([false]);
    }
  });
});

test("annotation errors occur at their stated rates", () => {
  const counts = { missed: [0, 0], shifted: [0, 0], relabelled: [0, 0] };
  const count = (kind, possible, happened) => {
    counts[kind][0] += Number(happened);
    counts[kind][1] += Number(possible);
  };
  for (const [index, { marked }] of draftReports(1, "labelled", REPORT_COUNTS).entries()) {
    const { text, spans } = unmark(marked);
    for (const span of spans) {
      const noisy = reports[index].spans.find((other) => overlaps(other, span));
      count("missed", true, !noisy);
      count(
        "shifted",
        shiftEdge(text, span) !== span,
        !!noisy && (noisy.start !== span.start || noisy.end !== span.end),
      );
      count("relabelled", ["HOSPITAL", "LOCATION"].includes(span.label), !!noisy && noisy.label !== span.label);
    }
  }
  for (const [kind, [happened, possible]] of Object.entries(counts)) {
    // Four standard errors of a binomial count.
    expect(Math.abs(happened - NOISE[kind] * possible), kind).toBeLessThan(4 * Math.sqrt(NOISE[kind] * possible));
  }
});

describe("the pool", () => {
  const pool = radiologyPool({ seed: 1, reports: 1000 });

  test("has the size asked for, all types and no spans", () => {
    expect(pool).toHaveLength(1000);
    expect(Object.keys(countsOf(pool)).sort()).toEqual(TYPES.toSorted());
    expect(pool.flatMap(({ spans }) => spans)).toEqual([]);
    for (const size of [0, 1, 7]) expect(radiologyPool({ seed: 1, reports: size })).toHaveLength(size);
  });

  test("shares the hospitals, but no patient, record number or id", () => {
    const keys = (documents) =>
      documents.flatMap(({ id, patient, text }) => [id, patient, ...(/MRN: \d+/.exec(text) ?? [])]);
    const labelled = new Set(keys(reports));
    expect(keys(pool).filter((key) => labelled.has(key))).toEqual([]);
    for (const documents of [pool, reports])
      expect(documents.some(({ text }) => text.includes("Larkmere University Hospital"))).toBe(true);
  });
});
