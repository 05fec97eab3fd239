// What the lessons' text says will happen, on other seeds than the one that the pages are built with.
import { describe, expect, it } from "vitest";
import { Course } from "../../src/lib/lessons/course.ts";
import { curveOf, SIZES } from "../../src/lib/lessons/learning-curves/curve.ts";
import { leakageAt } from "../../src/lib/lessons/learning-curves/leakage.ts";
import { LESSONS } from "../../src/lib/lessons/outline.ts";
import { LABELS } from "../../src/lib/lessons/reports.ts";
import { barsOf, expectSoundQuestions, itTrainsAsTold, itTransfersAsTold, shown } from "./checks.ts";

const courses = [3, 11].map((seed) => new Course(seed));

it.each(LESSONS)("every question of $id accepts its own answer and no other choice", ({ id }) =>
  expectSoundQuestions(courses[0], id),
);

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
