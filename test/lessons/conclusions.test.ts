// What the lessons' text says will happen, on other seeds than the one that the pages are built with.
import { describe, expect, it } from "vitest";
import { Course } from "../../src/lib/lessons/course.ts";
import { transferAt } from "../../src/lib/lessons/hospitals/transfer.ts";
import { kitOf } from "../../src/lib/lessons/kits.ts";
import { curveOf, SIZES } from "../../src/lib/lessons/learning-curves/curve.ts";
import { leakageAt } from "../../src/lib/lessons/learning-curves/leakage.ts";
import { LABELS } from "../../src/lib/lessons/reports.ts";

async function shown(course, lesson, id, values) {
  const widget = (await kitOf(lesson)).widgets[id](course.corpus);
  return widget.show({ ...widget.start, ...values }, course);
}

const courses = [3, 11].map((seed) => new Course(seed));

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
  it("two steps of training cut the loss, and find nothing yet", async () => {
    const [start, second] = await Promise.all([0, 2].map((step) => shown(course, "crf", "training", { step })));
    const loss = ({ reading }) => Number(/is ([\d.,]+\d)/.exec(reading)[1].replaceAll(",", ""));
    expect(loss(second)).toBeLessThan(loss(start) / 5);
    expect(second.html.replace(/<[^>]+>/g, " ")).toMatch(/Training reports\s+0\.000\s+Unseen reports\s+0\.000/);
  });

  it("a leak flatters the score, and most of all on the patients' own identifiers", () => {
    const [clean, leaked] = [0, 1].map((share) => leakageAt(course, share));
    expect(leaked.f1).toBeGreaterThan(clean.f1);
    expect(leaked.recall - clean.recall).toBeGreaterThan(leaked.f1 - clean.f1);
  });

  it("with more notes the local model passes the direct one, and closes in on the refined one", async () => {
    const [few, many] = await Promise.all([4, 32].map((notes) => transferAt(course, notes)));
    const [direct, refined, local] = [0, 1, 2];
    expect([few[local] > few[direct], many[local] > many[direct]]).toEqual([false, true]);
    expect(many[refined] - many[local]).toBeLessThan(few[refined] - few[local]);
  });
});
