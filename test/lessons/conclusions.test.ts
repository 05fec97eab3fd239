// What the lessons' text says will happen, on other seeds than the one that the pages are built with.
import { describe, expect, it } from "vitest";
import { Course } from "../../src/lib/lessons/course.ts";
import { latticeOf } from "../../src/lib/lessons/crf/lattice.ts";
import { curveOf, SIZES } from "../../src/lib/lessons/learning-curves/curve.ts";
import { leakageAt } from "../../src/lib/lessons/learning-curves/leakage.ts";
import { LESSONS } from "../../src/lib/lessons/outline.ts";
import { LABELS } from "../../src/lib/lessons/reports.ts";
import { Tutor } from "../../src/lib/lessons/tutor.ts";
import { tokenise } from "../../src/lib/text/tokens.ts";
import { barsOf, expectSoundQuestions, itTrainsAsTold, itTransfersAsTold, shown } from "./checks.ts";

// The first is a tutor's, so that each model is trained once.
const tutor = new Tutor();
const courses = [await tutor.serve({ seed: 3 }, undefined, async (course) => course), new Course(11)];

it.each(LESSONS)("every question of $id accepts its own answer and no other choice", ({ id }) =>
  expectSoundQuestions(courses[0], id),
);

it("Viterbi's table has the best of all paths in every box", async () => {
  const text = "by Dr. Ana Voss today";
  for (const change of [0, -9]) {
    const { scores, transitions, totals, path } = await latticeOf(courses[0], text, tokenise(text), 5, change);
    const scoreOf = (tags) =>
      tags.reduce((sum, tag, t) => sum + scores[t][tag] + (t ? transitions[tags[t - 1]][tag] : 0), 0);
    let paths = [[]];
    for (const row of totals) {
      paths = paths.flatMap((tags) => [0, 1, 2].map((tag) => [...tags, tag]));
      for (const [tag, total] of row.entries()) {
        expect(total).toBeCloseTo(Math.max(...paths.filter((tags) => tags.at(-1) === tag).map(scoreOf)), 4);
      }
    }
    expect(scoreOf(path)).toBeCloseTo(Math.max(...paths.map(scoreOf)), 4);
  }
});

it.each([
  ["spans", "tokens", "text"],
  ["features", "families", "text"],
  ["features", "neighbours", "word"],
  ["features", "brown-tree", "word"],
  ["crf", "viterbi", "text"],
  ["bilstm", "influence", "text"],
  ["transformers", "word-pieces", "text"],
  ["transformers", "vocabulary", "own"],
])("whatever is typed stays text in %s, %s", async (lesson, id, name) => {
  for (const typed of ["", " \n", '"><img src=x> 患者 __proto__ 🙂']) {
    const actions = [
      { name, value: typed },
      { name: "finish", value: "" },
      { name: "token", value: 1 },
    ];
    const { html, reading } = await tutor.show({ seed: 3, lesson, id }, { actions });
    expect(html).not.toContain("<img");
    expect(html + reading).not.toMatch(/undefined|NaN/);
  }
});

it("where a label's curve flattens is computed, whether that is early or late", async () => {
  const flatFrom = (curve) => SIZES.find((_, i) => curve.every((other) => other - curve[i] <= 0.05));
  const sizes = new Set();
  for (const course of courses) {
    for (const label of LABELS) {
      const [own, all] = [curveOf(course, label), curveOf(course)].map(flatFrom);
      const { reading } = await shown(course, "learning-curves", "learning-curve", { label });
      expect(reading).toContain(`from ${own} reports, and that of all labels from ${all}.`);
      sizes.add(own);
    }
  }
  expect(sizes.size).toBeGreaterThan(1);
});

describe.each(courses)("with seed $seed", (course) => {
  itTrainsAsTold(() => course, 1 / 5);
  itTransfersAsTold(() => course);

  it("a leak flatters the score, and most of all on the patients' own identifiers", () => {
    const [clean, leaked] = [0, 1].map((share) => leakageAt(course, share));
    expect(leaked.f1).toBeGreaterThan(clean.f1);
    expect(leaked.recall - clean.recall).toBeGreaterThan(leaked.f1 - clean.f1);
  });

  it("the BiLSTM labels an unknown word by the words around it", async () => {
    const first = await shown(course, "bilstm", "influence");
    expect(first.reading).toMatch(/never met “Quillfeather”, and here takes it for LOCATION.*Leaving out “in”/);
    const [whole, , , withoutIn] = barsOf(first);
    expect(withoutIn).toBeLessThan(whole - 20);
    const values = { text: "Transferred from Quillfeather Hospital.", token: 2 };
    expect((await shown(course, "bilstm", "influence", values)).reading).toMatch(
      /for HOSPITAL.*Leaving out “Hospital”/,
    );
  });
});
