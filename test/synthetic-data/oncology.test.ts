import { describe, expect, it } from "vitest";
import { range, tally } from "../../src/lib/core/collections.ts";
import { InputError } from "../../src/lib/core/errors.ts";
import { hashOf } from "../../src/lib/core/hash.ts";
import { Random } from "../../src/lib/core/random.ts";
import { tokenise } from "../../src/lib/text/tokens.ts";
import { labelledCohort } from "../../synthetic-data/oncology/cohort.ts";
import { ONCOLOGY_VERSION, oncologyPool, oncologySite } from "../../synthetic-data/oncology/index.ts";
import { drawPatient } from "../../synthetic-data/oncology/patient.ts";
import { stageOf } from "../../synthetic-data/oncology/staging.ts";
import { regionOf } from "../../synthetic-data/oncology/tumour.ts";

const a = oncologySite({ site: "A", seed: 1 });
const b = oncologySite({ site: "B", seed: 1 });
const far = oncologySite({ site: "B", seed: 1, divergence: 2 });
const pool = oncologyPool({ site: "B", seed: 1, documents: 60 });

describe("oncologySite", () => {
  it("gives the output that its version stands for", () => {
    const hash = hashOf([a.documents, a.secondAnnotator, b.documents, b.secondAnnotator, far.documents, pool]);
    expect([ONCOLOGY_VERSION, hash]).toEqual([2, "18ab09f1fb2d11a7183b1be361da2963"]);
  });

  it("samples B as the paper did", () => {
    expect(Object.fromEntries(tally(b.documents.map(({ type }) => type)))).toEqual({ note: 81, pathology: 80 });
    expect(new Set(b.documents.map(({ patient }) => patient)).size).toBe(100);
    expect(new Set(b.documents.map(({ patient, type }) => patient + type)).size).toBe(161);
    for (const { day, cancer } of labelledCohort("B", 1)) expect(day - cancer.dates.biopsy).toBeLessThanOrEqual(90);
  });

  it("leaves A, and B's patients, as they are when divergence changes", () => {
    expect(hashOf(oncologySite({ site: "A", seed: 1, divergence: 2 }).documents)).toBe(hashOf(a.documents));
    labelledCohort("B", 1).forEach(({ id, patient }, i) => {
      expect(far.documents[i].text).not.toBe(b.documents[i].text);
      for (const { documents } of [b, far]) {
        expect(documents[i].id).toBe(id);
        expect(documents[i].text).toContain(`${patient.recordNumber}`);
      }
    });
  });

  it("labels only a side on which somebody has a cancer, apart from noise", () => {
    const checks = [
      ["A", a],
      ["B", b],
      ["B", far],
    ];
    for (const [site, { documents, noise }] of checks) {
      labelledCohort(site, 1).forEach(({ id, patient, cancer, contra }, i) => {
        const allowed =
          [cancer, contra, patient.kin].map((each) => each?.tumour.side[0]).join("") + (contra ? "b" : "");
        const sides = documents[i].spans.filter((s) => s.label === "cancer_laterality" && !noise.get(id).includes(s));
        for (const { start } of sides) expect(allowed).toContain(documents[i].text[start].toLowerCase());
      });
    }
  });

  it("puts spans in order on token boundaries, and leaves no template in the text", () => {
    for (const { text, spans } of [...a.documents, ...b.documents, ...far.documents, ...b.secondAnnotator]) {
      expect(text).not.toMatch(/[[\]{}|\ue000-\ue002]|undefined|NaN|\bnull\b| > |\/\//);
      const tokens = tokenise(text);
      const [starts, ends] = [new Set(tokens.map(({ start }) => start)), new Set(tokens.map(({ end }) => end))];
      const bad = spans.filter(
        ({ start, end }, i) => !starts.has(start) || !ends.has(end) || spans[i - 1]?.end > start,
      );
      expect(bad.map(({ start, end }) => text.slice(start - 5, end + 5))).toEqual([]);
    }
  });

  it("reports the few gold spans that noise made or altered", () => {
    const altered = [...a.noise.values()].flat();
    const gold = new Set(a.documents.flatMap(({ spans }) => spans));
    expect(altered.every((span) => gold.has(span))).toBe(true);
    expect(altered.length / gold.size).toBeGreaterThan(0.005);
    expect(altered.length / gold.size).toBeLessThan(0.03);
  });

  it.each([-0.1, 2.1, Number.NaN])("refuses the divergence %d", (divergence) => {
    expect(() => oncologySite({ site: "B", seed: 1, divergence })).toThrow(InputError);
  });
});

describe("oncologyPool", () => {
  it("has no labels and none of the labelled patients", () => {
    const patients = new Set([...a.documents, ...b.documents].map(({ patient }) => patient));
    expect(pool).toHaveLength(60);
    expect(pool.filter(({ patient, spans }) => patients.has(patient) || spans.length)).toEqual([]);
    const text = pool.map((document) => document.text).join();
    expect(labelledCohort("B", 1).filter(({ patient }) => text.includes(`${patient.recordNumber}`))).toEqual([]);
  });

  it("grows without changing its beginning", () => {
    expect(oncologyPool({ site: "B", seed: 1, documents: 7 })).toEqual(pool.slice(0, 7));
  });

  it("refuses a size that is not a count", () => {
    expect(() => oncologyPool({ site: "A", seed: 1, documents: 1.5 })).toThrow(InputError);
  });
});

describe("patient records", () => {
  it.each([
    ["dcis", 40, 0, "Tis N0 0"],
    ["ductal", 5, 0, "T1a N0 IA"],
    ["ductal", 20, 3, "T1c N1a IIA"],
    ["ductal", 21, 0, "T2 N0 IIA"],
    ["ductal", 50, 1, "T2 N1a IIB"],
    ["ductal", 51, 0, "T3 N0 IIB"],
    ["ductal", 51, 1, "T3 N1a IIIA"],
    ["lobular", 10, 4, "T1b N2a IIIA"],
    ["lobular", 30, 10, "T2 N3a IIIC"],
  ] as const)("stage %s of %i mm with %i nodes as %s", (histology, size, nodes, expected) => {
    const { t, n, group } = stageOf({ histology, positiveNodes: nodes, micrometastasis: false }, size);
    expect(`${t} ${n} ${group}`).toBe(expected);
  });

  it("stage a micrometastasis as IB only beside a T1 tumour", () => {
    const spread = { histology: "ductal", positiveNodes: 1, micrometastasis: true } as const;
    expect([20, 21].map((size) => stageOf(spread, size))).toMatchObject([
      { n: "N1mi", group: "IB" },
      { n: "N1mi", group: "IIB" },
    ]);
  });

  it.each([
    ["left", 2, "upper outer"],
    ["right", 2, "upper inner"],
    ["right", 7.5, "lower outer"],
    ["left", 12, "upper"],
    ["left", 9, "inner"],
  ])("place %s %d o'clock in the %s breast", (side, clock, region) => {
    expect(regionOf({ side, clock })).toBe(region);
  });

  it("agree with themselves", () => {
    for (const i of range(1000)) {
      const { cancer, second } = drawPatient(new Random(i), `${i}`);
      const { tumour, treatment, dates } = cancer;
      expect(second?.cancer.tumour.side).not.toBe(tumour.side);
      if (treatment.regimen) expect(dates.chemo < dates.surgery).toBe(treatment.neoadjuvant);
      const score = tumour.scores.reduce((x, y) => x + y);
      expect(tumour.grade).toBe(score < 6 ? 1 : score < 8 ? 2 : 3);
      expect(treatment.endocrine !== null).toBe(tumour.er > 0);
      expect(tumour.positiveNodes).toBeLessThanOrEqual(treatment.sentinelNodes + treatment.dissectedNodes);
      if (treatment.regimen) expect(treatment.regimen.includes("H")).toBe(tumour.her2);
      const order = [dates.mammogram, dates.ultrasound, dates.biopsy, dates.mri, dates.surgery, dates.radiation];
      expect(order).toEqual(order.toSorted((x, y) => x - y));
    }
  });
});
