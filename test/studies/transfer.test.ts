import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findSubject } from "../../src/lib/cells/drill/choice.ts";
import { exported } from "../../src/lib/cells/exports.ts";
import { NotebookRunner } from "../../src/lib/cells/notebook-runner.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { transferNotebook as notebook } from "../../src/lib/cells/transfer/notebook.ts";
import { range } from "../../src/lib/core/collections.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { siteSimilarity } from "../../src/lib/corpus/similarity.ts";
import { memoryFile } from "../../src/lib/corpus/source.ts";
import { score } from "../../src/lib/pipeline/score.ts";
import { countAtSite, fingerprintOf, readSiteCounts, siteCountsJson } from "../../src/lib/pipeline/site-counts.ts";
import { tag } from "../../src/lib/pipeline/tag.ts";
import { sourceTrials } from "../../src/lib/studies/transfer/trials.ts";
import { targetsOf } from "../../src/lib/views/drill/targets.ts";
import { inlinePool } from "../support/inline-pool.ts";
import { openBytes, trainedOn } from "../support/pipeline.ts";
import { annotated } from "../support/toy.ts";
import { corpusOf } from "./portability/support.ts";

const [matrix, sources, drop] = notebook.cells;
const PAPER = { preset: "paper" };

const siteOf = (name, given) =>
  given.counts ? { ...corpusOf([]), name, counts: given } : { ...corpusOf(given), name };
const inputsOf = (sites) => ({ corpora: { ...Object.entries(sites).map((each) => siteOf(...each)) }, vectors: {} });
const setupOf = (sites, settings = PAPER) =>
  notebook.study.prepare(inputsOf(sites), resolveSettings(notebook.study.parameters, settings));

/** One drug in a note follows `cue`, and the other word is a decoy. The last 32 notes are the test set. */
function site(name, cue, drugs, count = 44) {
  return range(count).map((i) => {
    const [drug, decoy] = i % 11 === 10 ? [`odd${name}${i}`, drugs[0]] : [drugs[i % drugs.length], "water"];
    const text = `${name} ${i}: ${cue} [DRUG ${drug}] and ${i % 2 ? decoy : `[DOSE ${i}]`}`;
    return annotated(`${name}${i}`, text, { split: i < 12 ? "train" : "test" });
  });
}
const SITES = {
  north: site("n", "given", ["aspirin", "heparin"]),
  south: site("s", "given", ["aspirin", "heparin", "insulin"]),
  east: site("e", "stop", ["Z-1", "Q-2"]).map((each) => ({
    ...each,
    spans: each.spans.slice(0, 1 + (each.text.length % 2)),
  })),
};
const testOf = (documents) => documents.filter(({ split }) => split === "test");
const LONG = "She was given [DRUG aspirin] twice a day for a week and then went home";

describe("a run", async () => {
  const runner = new NotebookRunner(notebook, inlinePool());
  const run = (cell, sites = SITES) => {
    runner.use(inputsOf(sites));
    return runner.run(cell, PAPER);
  };
  runner.use(inputsOf(SITES));
  const files = await runner.modelFiles(PAPER, {});
  const models = await Promise.all(files.map(([, bytes]) => openBytes(bytes)));
  const { rows } = (await run(matrix)).findings;
  const at = (source, target, all = rows) => all.find((row) => row.source === source && row.target === target);
  const countsOf = async (documents, some = models) =>
    countAtSite(
      documents,
      await Promise.all(
        some.map(async (model) => ({
          fingerprint: await fingerprintOf(model),
          labels: model.tagger.labels,
          predicted: await tag(model, documents),
        })),
      ),
    );

  it("trains the very model that train does, and scores it as score does", async () => {
    const model = await trainedOn(SITES.north);
    expect(files.map(([name]) => name)).toEqual(
      ["1-crf-north", "2-crf-south", "3-crf-east", "4-crf-pooled"].map((name) => `${name}.model`),
    );
    expect(await fingerprintOf(models[0])).toBe(await fingerprintOf(model));
    expect(models[0].card.trainedOn).toEqual(model.card.trainedOn);
    for (const [name, documents] of Object.entries(SITES)) {
      const gold = testOf(documents);
      const predicted = (await tag(model, gold)).map((spans, i) => ({ ...gold[i], spans }));
      const { precision, recall, f1, interval } = score(gold, predicted).strict.micro;
      const row = at("north", name);
      expect([row.precision, row.recall, row.f1, row.low, row.high]).toEqual(
        [precision, recall, f1, ...interval].map((value) => value && expect.closeTo(value, 5)),
      );
    }
    expect(at("north", "north").f1).toBeGreaterThan(at("north", "east").f1 + 0.1);
  });

  it("pools every site, and leaves out the one that it tests at", async () => {
    const trials = sourceTrials(await setupOf(SITES)).slice(3);
    const origins = ({ train }) => [...new Set(train.value.map(({ id }) => id[0]))].sort().join("");
    expect(trials.map((each) => [each.source, origins(each), each.tests.map(({ target }) => target.name)])).toEqual([
      ["(pooled)", "ens", ["north", "south", "east"]],
      ["(leave-one-out)", "es", ["north"]],
      ["(leave-one-out)", "en", ["south"]],
      ["(leave-one-out)", "ns", ["east"]],
    ]);
    const renamed = sourceTrials(await setupOf({ c: SITES.east, b: SITES.south, a: SITES.north }));
    expect(renamed[3].trained.key).toBe(trials[0].trained.key);
    expect(rows).toHaveLength(15);
  });

  it("names a best source only where its lead is beyond doubt", async () => {
    const exhibit = await run(sources);
    const chosen = exhibit.findings.rows;
    expect(at("south", "north", chosen)).toMatchObject({ best: true });
    expect(at("south", "north", chosen).lead).toBeCloseTo(at("south", "north").f1 - at("east", "north").f1, 5);
    expect(at("east", "north", chosen)).toMatchObject({ best: false, close: false });
    expect(chosen.filter(({ target, best, close }) => target === "east" && !best && close)).toHaveLength(2);
    expect(exported(new Presentation(notebook, exhibit, false), "md")).toMatch(
      /Toss-up: (north or south|south or north)/,
    );

    const few = (await run(sources, { ...SITES, north: SITES.north.slice(0, 41) })).findings;
    expect(at("south", "north", few.rows)).toMatchObject({ best: false, lead_low: expect.toSatisfy((low) => low > 0) });
    expect(few.notes).toEqual([expect.stringMatching(/^At north, under 30 /)]);
  });

  it("sets each drop beside similarity and the share of unseen entities", async () => {
    const move = at("north", "south", (await run(drop)).findings.rows);
    const strings = (documents) =>
      documents.flatMap(({ text, spans }) => spans.map((span) => text.slice(span.start, span.end)));
    const [seen, tested] = [strings(SITES.north.slice(0, 12)), strings(testOf(SITES.south))];
    expect(move.unseen).toBeCloseTo(tested.filter((each) => !seen.includes(each)).length / tested.length, 5);
    expect(move.drop).toBeCloseTo(at("south", "south").f1 - at("north", "south").f1, 5);
    expect(move.similarity).toBeCloseTo(siteSimilarity(SITES.north, SITES.south, "standard").overall, 5);
  });

  it("joins a site's counts as it would its notes, and has sentences behind every other number", async () => {
    const text = siteCountsJson(await countsOf(testOf(SITES.east)));
    const sites = { ...SITES, west: await readSiteCounts(memoryFile("west.json", text)) };
    const joined = (await run(matrix, sites)).findings;
    for (const source of ["north", "south", "east", "(pooled)"]) {
      const [{ low, high, ...here }, there] = ["east", "west"].map((target) => at(source, target, joined.rows));
      expect(there).toMatchObject({ ...here, target: "west" });
      expect(Math.abs(there.low - low) + Math.abs(there.high - high)).toBeLessThan(0.05);
    }
    expect(joined.notes).toEqual([]);
    const setup = await setupOf(sites);
    for (const cell of notebook.cells) {
      const { findings } = await run(cell, sites);
      const [subjects, targets] = [cell.subjects(setup, findings), targetsOf(cell.view(findings, {}))];
      expect(targets.length).toBeGreaterThan(5);
      for (const { of, against = of } of targets) for (const key of [of, against]) findSubject(subjects, key);
    }
  });

  it("takes no counts of another model", async () => {
    const other = { ...models[0], card: { ...models[0].card, labelMap: [["DOSE", null]] } };
    const gold = testOf(SITES.east);
    await expect(run(matrix, { ...SITES, west: await countsOf(gold, [other]) })).rejects.toThrow(
      "The counts of west are of other models than those that this run trains.",
    );
    const { findings } = await run(matrix, { ...SITES, west: await countsOf(gold, [other, models[1]]) });
    expect(findings.rows.flatMap(({ source, target }) => (target === "west" ? source : []))).toEqual(["south"]);
    expect(findings.notes.join()).toMatch(/the counts of 1 model from west.*has gaps/);
  });
});

describe("the sites", () => {
  const { north, south } = SITES;
  const textsOf = ({ value }) => value.map(({ text }) => text);

  it.each([
    [Object.fromEntries(range(11).map((i) => [`s${i}`, north])), "it was given 11."],
    [{ north, North: south }, 'The site "North" is given twice.'],
    [{ north, "(pooled)": south }, "cannot be a site's name"],
    [
      { north, copy: north.map((each) => ({ ...each, text: `${each.text}\r\n` })).slice(5) },
      '"copy" and "north" are the same site, given twice: 100%',
    ],
    [
      { north, south: [annotated("a", "[GENE p53]"), annotated("b", "[GENE ras]")] },
      'The sites have no label in common: north has "DOSE", "DRUG"; south has "GENE".',
    ],
    [{ north, south: south.slice(0, 1) }, "south has 1 distinct document to divide"],
    [{ north, south: [south[0], annotated("a", "None", { split: "test" })] }, "The test set of south has no entity"],
  ])("are refused with a reason: %#", (sites, message) => expect(setupOf(sites)).rejects.toThrow(message));

  it("are split by patient where no split is given, on the labels that all have", async () => {
    const unsplit = south.map(({ split, spans, ...each }, i) => ({
      ...each,
      spans: spans.slice(0, 1),
      patient: `${i % 11}`,
    }));
    const { local, labels, caveats } = await setupOf({ north, south: unsplit }, { models: "crf,bilstm" });
    const { crf, bilstm } = local[1].training;
    const [tested, trained] = [local[1].test, crf.train].map(
      ({ value }) => new Set(value.map(({ patient }) => patient)),
    );
    expect([tested.size + trained.size, new Set([...tested, ...trained]).size]).toEqual([11, 11]);
    expect([...textsOf(bilstm.train), ...textsOf(bilstm.dev)].sort()).toEqual(textsOf(crf.train).sort());
    expect(labels).toEqual(["DRUG"]);
    expect(caveats.join()).toMatch(/splits of north are kept\. At south, a seeded fifth.*north has "DOSE"/);
  });

  it("never train on a document that another tests on, and count the short texts that recur", async () => {
    const shared = (split) => [LONG, "[DRUG Aspirin]"].map((text, i) => annotated(`${split}${i}`, text, { split }));
    const setup = await setupOf({ north: [...north, ...shared("train")], south: [...south, ...shared("test")] });
    const [long, short] = shared("").map(({ text }) => text);
    expect(sourceTrials(setup).flatMap(({ train }) => textsOf(train))).not.toContain(long);
    expect(textsOf(setup.local[0].training.crf.train)).toContain(short);
    expect(textsOf(setup.local[1].test)).toContain(long);
    expect(setup.warnings).toEqual(['One document is in more than one site: "train0" of north, "test0" of south.']);
    expect(setup.caveats.slice(1)).toEqual([
      expect.stringMatching(/^1 document is in more than one site \(1 in north and south\).* all training: 1\.$/),
      expect.stringMatching(/^1 text of under 10 tokens.* 1 test document of other sites, with 1 entity in all\.$/),
    ]);
  });
});

describe("a file of counts", () => {
  const stored = readFileSync(new URL("../fixtures/counts-v1.json", import.meta.url), "utf8");
  const read = (text) => readSiteCounts(memoryFile("west.json", text));

  it("is written and read as in version 1, with a row for each patient in an order that tells nothing", async () => {
    const gold = [
      annotated("x", "[DRUG a] [DRUG b] [OWN c]", { patient: "p" }),
      annotated("y", "[DRUG d]"),
      annotated("z", "e [DRUG f]", { patient: "p" }),
    ];
    const first = { start: 0, end: 1, label: "DRUG" };
    const counts = countAtSite(gold, [
      { fingerprint: "a".repeat(32), labels: ["DOSE", "DRUG"], predicted: [[first], [first], [first]] },
      { fingerprint: "b".repeat(32), labels: ["DRUG"], predicted: [[], [], []] },
    ]);
    expect(siteCountsJson(counts)).toBe(stored);
    expect(await read(`\ufeff${stored.replaceAll("\n", "\r\n")}`)).toEqual(counts);
  });

  it("is told from a corpus, and refused when damaged, newer or given twice", async () => {
    expect(await read('{"text":"a"}')).toBeUndefined();
    for (const text of [stored.slice(0, -9), stored.replace("1,1,2", "1,1,5"), stored.replace("[1,0,", "[1,-1,")])
      await expect(read(text)).rejects.toThrow("west.json: This file of counts is damaged");
    await expect(read(stored.replace('"version":1', '"version":2'))).rejects.toThrow("Update Spanbook.");
    const [a, b] = [await read(stored), await read(stored)];
    await expect(setupOf({ north: SITES.north, a, b })).rejects.toThrow('"a" and "b" are the same site');
    await expect(setupOf({ a, b })).rejects.toThrow("there is nothing to train on");
  });
});
