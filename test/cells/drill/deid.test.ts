import { beforeAll, describe, expect, it } from "vitest";
import { deidNotebook } from "../../../src/lib/cells/deid/notebook.ts";
import { ALL_PARTS } from "../../../src/lib/cells/drill/choice.ts";
import { exported } from "../../../src/lib/cells/exports.ts";
import { Presentation } from "../../../src/lib/cells/present.ts";
import { mean } from "../../../src/lib/core/math.ts";
import { decimal, signed, thousands } from "../../../src/lib/core/wording.ts";
import { addCounts, METRICS, scoresOf } from "../../../src/lib/scoring/counts.ts";
import { MICRO } from "../../../src/lib/studies/rows.ts";
import { toyDocuments } from "../../support/toy.ts";
import { behind, benchOn, corpusOf, countsIn, parse, risesWith, shownAt } from "./support.ts";

const DRILLED = deidNotebook.cells.flatMap(({ id, subjects }) => (subjects ? id : []));
const HOOK_LIKE = '<g data-drill="marks">';
const documents = toyDocuments(1, 110, 2, 10).map((document, i) => ({
  ...document,
  type: i % 3 ? "CT" : "US",
  spans: document.spans.map((span) => ({ ...span, label: span.label === "L0" ? HOOK_LIKE : "NAME" })),
}));
const inputs = { corpora: { corpus: corpusOf(documents) } };
const bench = benchOn(deidNotebook, inputs);
const exhibits = {};

beforeAll(async () => {
  for (const id of DRILLED) exhibits[id] = await bench.run(id);
});

async function* walk(id) {
  for (const [i, hook] of bench.hooksOf(exhibits[id]).entries())
    yield { hook, ...shownAt(hook), ...(await behind(bench.drill, exhibits[id], i)) };
}

/** An opening picture is drawn wide and narrow. */
const FORMS = 2;
const countsOf = ({ tp, fp, fn }) => ({ tp, fp, fn });
/** A subject's name with only the code of its model, and always with its type: "CT: WS". */
const coded = (name) => name.replace(/^(?!.*: )/, "ALL: ").replace(/: .*\((\w+)\)/, ": $1");
const f1Of = ({ counts }) => scoresOf(counts[0][0]).f1;

describe("the panel has the counts behind every number of", () => {
  it("Table 1", async () => {
    const seen = [];
    for await (const { hook, text, counts } of walk("table-1")) {
      const about = hook.closest("[role=img]")?.getAttribute("aria-label") ?? hook.parentElement.firstChild.textContent;
      const isReports = about.startsWith("Reports");
      seen.push([text, thousands(counts[0][0][isReports ? "documents" : "entities"])]);
    }
    expect(seen).toHaveLength(4 * 3 + FORMS * 4);
    expect(seen.map(([shown]) => shown)).toEqual(seen.map(([, found]) => found));
  });

  it("Figure 2", async () => {
    const { rows, ranking } = exhibits["figure-2"].findings;
    let [cells, ranks] = [0, 0];
    for await (const { hook, text, name, label, counts, quote, sheets } of walk("figure-2")) {
      expect(quote.seconds).toBe(0);
      if (label === undefined) {
        const { macro_f1 } = ranking.find(({ family }) => coded(name) === `Types summed: ${family}`);
        expect(text).toBe(decimal(macro_f1, 2));
        expect([...parse(sheets[0].counts).querySelectorAll("td")].at(-1).textContent).toBe(decimal(macro_f1));
        ranks++;
        continue;
      }
      const names = ({ type, family }) => [`${type}: ${family}`, `Types summed: ${family}`];
      const summed = rows.filter((each) => names(each).includes(coded(name)) && each.label === label);
      const metric = /Precision|Recall|F1/.exec(hook.closest("[role=img]").getAttribute("aria-label"))[0].toLowerCase();
      expect(counts).toEqual([[addCounts(summed)]]);
      expect(decimal(scoresOf(counts[0][0])[metric], 2)).toBe(text);
      cells++;
    }
    // The sums have a tab, and each of the two types is in a tab and in the full figure.
    expect([cells, ranks]).toEqual([(FORMS + 2 * 2) * 10 * 2 * 3, FORMS * (10 + 11)]);
  });

  it("Table 2", async () => {
    const { rows } = exhibits["table-2"].findings;
    const dots = [];
    let [hooks, byLabel] = [0, 0];
    for await (const panel of walk("table-2")) {
      const { text, name, label, counts, filter, other, sheets } = panel;
      const row = rows.find((each) => `${each.type}: ${each.model}` === coded(name) && each.label === (label ?? MICRO));
      expect(counts).toEqual([[countsOf(row)]]);
      if (text === undefined) dots.push(coded(name));
      else if (other) expect(signed(f1Of(panel) - f1Of(other), Math.max(3, text.length - "+0.".length))).toBe(text);
      else if (filter.kind === "uncovered") expect(sheets[0].notes.join()).toContain(`(${text})`);
      else expect(decimal(scoresOf(row)[label ? METRICS[byLabel++ % 3] : "f1"])).toBe(text);
      hooks++;
    }
    const drawn = ["ALL", "CT", "US"].flatMap((type) => [`${type}: M10`, `${type}: M4`]);
    expect(dots).toEqual([...drawn, ...drawn]);
    expect(hooks - dots.length).toBe(3 * (7 + 2 * 6) + FORMS * 2);
  });

  it("Figure 3, training set by training set", async () => {
    const { rows } = exhibits["figure-3"].findings;
    const points = [];
    for await (const { hook, name, label = MICRO, counts } of walk("figure-3")) {
      const row = rows.find(
        (each) => `${each.type}: M4 on ${each.size} reports` === coded(name) && each.label === label,
      );
      const scores = counts.map(([each]) => scoresOf(each).f1);
      expect(scores).toHaveLength(row.sets);
      expect(mean(scores)).toBeCloseTo(row.f1, 5);
      expect(Math.min(...scores)).toBeCloseTo(row.f1_min, 5);
      points.push({ hook, value: mean(scores) });
    }
    expect(points).toHaveLength(rows.length + rows.filter(({ label }) => label === MICRO).length);
    expect(rows.some(({ sets }) => sets > 1)).toBe(true);
    expect(risesWith(points)).toBe(true);
  });
});

it.each(DRILLED)("every hook of %s leads somewhere, and none is exported", async (id) => {
  const hooks = bench.hooksOf(exhibits[id]);
  expect(hooks.length).toBeGreaterThan(0);
  for (const i of hooks.keys()) await bench.drill.locate(exhibits[id], i);
  await expect(bench.drill.locate(exhibits[id], hooks.length)).rejects.toThrow();
  const svg = parse(exported(new Presentation(deidNotebook, exhibits[id], false), "svg"));
  expect(svg.querySelectorAll("[data-drill]")).toHaveLength(0);
});

it("leaves alone a label that reads like a hook", () => {
  const svg = parse(exported(new Presentation(deidNotebook, exhibits["figure-2"], false), "svg"));
  expect([...svg.querySelectorAll("text")].map(({ textContent }) => textContent)).toContain(HOOK_LIKE);
});

describe("a result that was computed elsewhere", () => {
  const subjectNamed = async (drill, exhibit, name) =>
    (await drill.quote(exhibit, { subject: 0 })).subjects.find(([, words]) => words === name)[0];

  it("is computed again one fold at a time, with the settings of its record", async () => {
    const exhibit = await bench.run("table-2", { match: "overlap", type: "all" });
    const { drill, pool } = benchOn(deidNotebook, inputs);
    const subject = await subjectNamed(drill, exhibit, "CT: Prefix and suffix (PS)");
    const started = [];
    const folds = [];
    const { set } = pool.cache;
    pool.cache.set = (key, ...rest) => started.push(key) && set.call(pool.cache, key, ...rest);
    for (const part of [0, 1, 2, 3, 4]) {
      expect((await drill.quote(exhibit, { subject, part })).seconds).toBeGreaterThan(0);
      const sheet = await drill.sheet({ exhibit, stored: true }, { subject, part }, {});
      expect(started).toHaveLength(2 * (part + 1));
      expect(sheet.notes[0]).toContain("pools 5 folds");
      folds.push(countsIn(sheet)[0]);
    }
    const lenient = (await bench.run("figure-2", { match: "overlap" })).findings.rows;
    const [row, strict] = [lenient, exhibits["figure-2"].findings.rows].map((rows) =>
      rows.find(({ type, family, label }) => type === "CT" && family === "PS" && label === MICRO),
    );
    expect(addCounts(folds)).toEqual(countsOf(row));
    expect(row.tp).toBeGreaterThan(strict.tp);
    expect(await drill.quote(exhibit, { subject })).toMatchObject({ seconds: 0, choice: { part: ALL_PARTS } });
  });

  it("can be stopped", async () => {
    const { drill } = benchOn(deidNotebook, inputs);
    const shown = { exhibit: exhibits["table-2"], stored: true };
    const choice = { subject: 0, part: ALL_PARTS };
    expect(await drill.sheet(shown, choice, {}, () => drill.stop("table-2"))).toBeUndefined();
    expect((await drill.sheet(shown, choice, {})).sentences).toBeGreaterThan(0);
  });

  it("is refused once the data have changed, and is forgotten with them", async () => {
    const { drill, runner } = benchOn(deidNotebook, inputs);
    const shown = { exhibit: exhibits["table-1"], stored: false };
    const [{ place }] = (await drill.sheet(shown, { subject: 0, part: 0 }, {})).excerpts;
    for (const others of [documents.slice(1), documents.slice(0, 2)]) {
      runner.use({ corpora: { corpus: corpusOf(others) }, vectors: {} });
      await expect(drill.sheet(shown, { subject: 0, part: 0 }, {})).rejects.toThrow("The data have changed");
    }
    drill.forget();
    expect(() => drill.document("table-1", place)).toThrow("no longer held");
  });

  it("offers as a second model those that were tested on the same documents", async () => {
    const exhibit = exhibits["figure-2"];
    const subject = await subjectNamed(bench.drill, exhibit, "US: N-grams (NG)");
    const { rivals } = await bench.drill.quote(exhibit, { subject });
    expect(rivals.filter(([, name]) => name.startsWith("US: "))).toHaveLength(12);
    expect(rivals.filter(([, name]) => !/^(US|Types summed): /.test(name))).toEqual([]);
    const rival = await subjectNamed(bench.drill, exhibit, "US: Prefix and suffix (PS)");
    const sheet = await bench.drill.sheet({ exhibit, stored: false }, { subject, rival, part: ALL_PARTS }, {});
    const rowOf = (name) =>
      exhibit.findings.rows.find(({ type, family, label }) => type === "US" && family === name && label === MICRO);
    expect(countsIn(sheet)).toEqual(["NG", "PS"].map((name) => countsOf(rowOf(name))));
  });
});
