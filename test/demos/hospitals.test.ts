import { expect, it } from "vitest";
import { contrastModels, swapEntities } from "../../src/lib/demos/hospitals.ts";
import { judgedMarks } from "../../src/lib/demos/judged.ts";
import { Course } from "../../src/lib/lessons/course.ts";
import { directOf, siteOf } from "../../src/lib/lessons/hospitals/sites.ts";
import { developmentScores } from "../../src/lib/pipeline/score.ts";
import { tag } from "../../src/lib/pipeline/tag.ts";
import { permutationPools } from "../../src/lib/studies/portability/permutation.ts";
import { ONCOLOGY_LABELS } from "../../synthetic-data/oncology/index.ts";

const course = new Course(1);
const read = (text, spans) => spans.map(({ start, end, label }) => `${text.slice(start, end)}/${label}`).join();

it("shows sentences of B's test notes, with each outcome in its true share", async () => {
  const { differing, right, shown } = await contrastModels(course);
  const { test } = siteOf(course, "B");
  const direct = await tag(await directOf(course), test);
  const inNotes = (text, spans) =>
    test.flatMap((note, i) => {
      const at = note.text.replace(/\s/g, " ").indexOf(text);
      return at < 0
        ? []
        : read(
            note.text,
            spans[i].filter(({ start, end }) => start >= at && end <= at + text.length),
          );
    });
  for (const { text, gold, found } of shown) {
    expect(
      inNotes(
        text,
        test.map(({ spans }) => spans),
      ),
    ).toContain(read(text, gold));
    expect(inNotes(text, direct)).toContain(read(text, found[0]));
    expect(found[0]).not.toEqual(found[1]);
  }
  const rightBy = (model) => shown.filter(({ text, gold, found }) => read(text, found[model]) === read(text, gold));
  expect(shown).toHaveLength(5);
  expect([rightBy(0).length, rightBy(1).length]).toEqual(right.map((count) => Math.round((5 * count) / differing)));
});

it("swaps an entity for one of the study's pool, and leaves the words around it", async () => {
  const { recall, shown } = await swapEntities(course);
  const a = siteOf(course, "A");
  const pools = permutationPools(a.documents, siteOf(course, "B"), ONCOLOGY_LABELS);
  const around = ({ text, gold: [{ start, end }] }) => [text.slice(0, start).trim(), text.slice(end).trim()];
  expect(shown.length).toBeGreaterThan(3);
  for (const [before, after] of shown) {
    const [{ start, end, label }] = after.gold;
    expect(label).toBe(before.gold[0].label);
    expect(pools.find((pool) => pool.label === label).strings).toContain(after.text.slice(start, end));
    expect(around(after)).toEqual(around(before));
  }
  expect(recall[0]).toBe((await developmentScores(await directOf(course), a.test)).recall);
});

it("says in words what is wrong with each mark", () => {
  const span = (start, end, label = "cancer_grade") => ({ start, end, label });
  const gold = [span(0, 1), span(2, 5), span(6, 7), span(8, 9)];
  const found = [span(0, 1), span(2, 3), span(4, 5), span(6, 7, "cancer_stage"), span(10, 11)];
  expect(judgedMarks(gold, found).map(({ start, end, caption }) => [start, end, caption])).toEqual([
    [0, 1, "✓ grade"],
    [2, 3, "✗ wrong edges"],
    [4, 5, "✗ wrong edges"],
    [6, 7, "✗ not a stage"],
    [8, 9, "missed"],
    [10, 11, "✗ not a grade"],
  ]);
});
