import { describe, expect, it } from "vitest";
import { Random } from "../../src/lib/core/random.ts";
import { labelsOf } from "../../src/lib/corpus/corpus.ts";
import { findDataset } from "../../src/lib/datasets/registry.ts";
import { CORPORA, GENERATED } from "../../src/lib/lessons/corpora.ts";
import { siteOf } from "../../src/lib/lessons/hospitals/sites.ts";
import { kitOf } from "../../src/lib/lessons/kits.ts";
import { LESSONS } from "../../src/lib/lessons/outline.ts";
import { mixedSnippets, reportsOf, unlabelledOf } from "../../src/lib/lessons/reports.ts";
import { Tutor } from "../../src/lib/lessons/tutor.ts";
import { loadPaths } from "../../src/platform/node/corpora.ts";
import { describeWithCorpora } from "../support/shared.ts";
import { barsOf, expectSoundQuestions, itTrainsAsTold, itTransfersAsTold, shown } from "./checks.ts";

const courseOf = (tutor, corpus, seed = 3) => tutor.serve({ seed, corpus }, undefined, async (course) => course);
const widgets = (
  await Promise.all(
    LESSONS.map(async ({ id: lesson }) => Object.keys((await kitOf(lesson)).widgets).map((id) => ({ lesson, id }))),
  )
).flat();

it.each([
  ["meddocan", "mark folds leakage similarity permutation transfer"],
  ["bc5cdr", "mark threshold folds leakage"],
])("on %s, only %s stay on generated notes, and say so", async (corpus, expected) => {
  const frames = await Promise.all(widgets.map((at) => new Tutor().describe({ ...at, corpus })));
  const idsWith = (words) => widgets.flatMap(({ id }, i) => (frames[i].source.includes(words) ? id : [])).join(" ");
  expect(idsWith(GENERATED.source)).toBe(expected);
  expect(idsWith("This uses generated notes, since")).toBe(expected);
  expect(idsWith(findDataset(corpus).credit)).toMatch(/^edges .*training learning-curve .*fine-tuning runs interval$/);
});

it("MEDDOCAN's labels are all merged into the course's", () => {
  const { maps, labels } = CORPORA.find(({ id }) => id === "meddocan");
  expect(maps.meddocan.map(([from]) => from).sort()).toEqual(findDataset("meddocan").labels.toSorted());
  expect(new Set(maps.meddocan.map(([, to]) => to))).toEqual(new Set(labels));
});

describe("on a made-up corpus in the place of BC5CDR", () => {
  const ORGANS = { bc5cdr: "renal liver heart lung", "ncbi-disease": "skin bone muscle nerve" };
  const reads = [];
  const tutor = new Tutor(async (name) => {
    reads.push(name);
    const random = new Random(name);
    const pick = (words) => random.pick(words.split(" "));
    const documents = Array.from({ length: 600 }, (_, i) => {
      const [disease, drug] = [`${pick(ORGANS[name])} ${pick("failure injury")}`, `${pick("folic lactic")} acid`];
      const text = `${pick("Rats Mice Adults")} with ${disease} were ${pick("given offered denied")} ${drug} ${pick("daily twice once")}.`;
      const span = (part, label) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length, label });
      const spans =
        name === "bc5cdr" ? [span(disease, "Disease"), span(drug, "Chemical")] : [span(disease, "Modifier")];
      return { id: `${name} ${i}`, text, spans };
    });
    return { documents };
  });

  it("the samples follow from the seed, and share no document", async () => {
    const ids = (documents) => documents.map(({ id }) => id);
    const [other, first, again] = [
      await courseOf(tutor, "bc5cdr", 4),
      await courseOf(tutor, "bc5cdr"),
      await courseOf(tutor, "bc5cdr", 4),
    ];
    expect(ids(reportsOf(again))).toEqual(ids(reportsOf(other)));
    expect(ids(reportsOf(first))).not.toEqual(ids(reportsOf(other)));
    expect(new Set(ids([...reportsOf(first), ...unlabelledOf(first)])).size).toBe(225 + 250);
    const sites = [siteOf(first, "A"), siteOf(first, "B", 0), siteOf(first, "B")].map(({ documents }) => documents);
    expect(new Set(ids(sites.flat())).size).toBe(900);
    expect(sites.map(([{ id }]) => id.split(" ")[0])).toEqual(["ncbi-disease", "ncbi-disease", "bc5cdr"]);
    expect(sites.map(labelsOf)).toEqual([["Disease"], ["Disease"], ["Disease"]]);
    expect(reads).toEqual(["bc5cdr", "ncbi-disease"]);
  });

  it("every question is sound, and every widget shows the corpus's labels alone", async () => {
    const course = await courseOf(tutor, "bc5cdr");
    for (const { id } of LESSONS) await expectSoundQuestions(course, id);
    for (const at of widgets) {
      const { encoder, source } = await tutor.describe({ ...at, corpus: "bc5cdr" });
      if (encoder === "needed" || !source.includes("BC5CDR:")) continue;
      const { html, reading } = await shown(course, at.lesson, at.id);
      expect(html + reading).not.toMatch(/undefined|NaN|NAME|HOSPITAL|synthetic|report/);
    }
    expect((await shown(course, "scoring", "edges")).html).toContain(" acid”, Chemical");
  });

  it("what stays on generated notes is as it is without the corpus", async () => {
    const at = { seed: 3, lesson: "learning-curves", id: "folds" };
    const turn = { actions: [{ name: "next", value: "" }] };
    expect(await tutor.show({ ...at, corpus: "bc5cdr" }, turn)).toEqual(await new Tutor().show(at, turn));
    const { html } = await tutor.pose({ ...at, corpus: "bc5cdr", id: "flattery" });
    expect(html).toContain("This uses generated notes, since BC5CDR has no patient ids.");
  });

  it("a corpus that is not offered is refused, and one that cannot be read is tried again", async () => {
    await expect(courseOf(tutor, "grascco")).rejects.toThrow("does not run on this corpus");
    let tries = 0;
    const offline = new Tutor(() =>
      tries++ ? Promise.resolve({ documents: [] }) : Promise.reject(new Error("Offline")),
    );
    await expect(courseOf(offline, "meddocan")).rejects.toThrow("Offline");
    expect((await courseOf(offline, "meddocan")).corpus.id).toBe("meddocan");
  });
});

describeWithCorpora("the lessons on the public corpora", () => {
  const tutor = new Tutor((name) => loadPaths([`@${name}`]));

  describe.each([
    ["meddocan", "derecho"],
    ["bc5cdr", "decreased"],
  ])("%s", (corpus, opposite) => {
    it("has its labels, and enough short examples, under any seed", async () => {
      for (const seed of [0, 1, 2, 3]) {
        const course = await courseOf(tutor, corpus, seed);
        const [first, second] = course.corpus.featured;
        expect(labelsOf(reportsOf(course))).toEqual(course.corpus.labels.toSorted());
        expect(mixedSnippets(course, "any", 4).map(({ spans }) => spans[0].label)).toEqual([
          first,
          first,
          first,
          first,
          second,
        ]);
      }
    });

    it("has an opposite among a word's neighbours", async () => {
      const course = await courseOf(tutor, corpus);
      const word = course.corpus.examples.words[1];
      expect((await shown(course, "features", "neighbours", { word })).html).toContain(`>${opposite}<`);
    });

    itTrainsAsTold(() => courseOf(tutor, corpus), 1 / 3);
  });

  describe("from NCBI-disease to BC5CDR", () => {
    itTransfersAsTold(() => courseOf(tutor, "bc5cdr"));

    it("two samples of one corpus are more alike than the two corpora, and still short of 1", async () => {
      const course = await courseOf(tutor, "bc5cdr");
      const [[same], [other]] = [
        barsOf(await shown(course, "hospitals", "similarity", { divergence: 0 })),
        barsOf(await shown(course, "hospitals", "similarity")),
      ];
      expect([other < same, same < 1]).toEqual([true, true]);
    });
  });
});
