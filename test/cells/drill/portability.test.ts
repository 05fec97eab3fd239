import { describe, expect, it } from "vitest";
import { planKey } from "../../../src/lib/cells/notebook-runner.ts";
import { portabilityNotebook } from "../../../src/lib/cells/portability/notebook.ts";
import { hashOf } from "../../../src/lib/core/hash.ts";
import { mean } from "../../../src/lib/core/math.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { decimal, signed, thousands } from "../../../src/lib/core/wording.ts";
import { macroOf, scoresOf, totalsPerLabel } from "../../../src/lib/scoring/counts.ts";
import { ownSource } from "../../../src/lib/studies/encoders.ts";
import { STRATEGIES, VARIANTS } from "../../../src/lib/studies/portability/models.ts";
import { prepare } from "../../../src/lib/studies/portability/setup.ts";
import { TRANSFORMER_STAGES } from "../../../src/lib/studies/portability/transformer-stages.ts";
import { allTrials, testOf } from "../../../src/lib/studies/portability/trials.ts";
import { packPredictions } from "../../../src/lib/studies/predictions.ts";
import { STAGES } from "../../../src/lib/studies/stages/index.ts";
import { SMALL } from "../../studies/portability/support.ts";
import { tinyEncoder } from "../../support/tiny-encoder.ts";
import { annotated, toyDocuments } from "../../support/toy.ts";
import { behind, benchOn, corpusOf, countsIn, panelOf, parse, risesWith, shownAt } from "./support.ts";

function notebookOf(sizes) {
  const study = {
    ...portabilityNotebook.study,
    prepare: (inputs, settings) => prepare(inputs, settings, { ...SMALL, ...sizes }),
  };
  return { ...portabilityNotebook, study };
}

/** SIDE has no string at the target that the source lacks, so it cannot be permuted. */
const siteOf = (seed, word) =>
  corpusOf(
    toyDocuments(seed, 44, 2, 8).map(({ id, text, spans }, i) => {
      const tail = annotated("", ` on [SIDE left] by [L${i % 2} ${i % 4 ? word : `${word}${i}`}]`);
      const moved = tail.spans.map((span) => ({
        ...span,
        start: span.start + text.length,
        end: span.end + text.length,
      }));
      return { id, text: text + tail.text, spans: [...spans, ...moved] };
    }),
  );
const corpora = { source: siteOf(1, "Voss"), target: siteOf(2, "Orla") };
const inputs = { corpora, encoders: { encoder: ownSource(tinyEncoder()) } };

/** A transformer this small learns nothing, so each is played by a tagger that makes mistakes of its own. */
const PLAYED = [
  {
    ...TRANSFORMER_STAGES.fineTune,
    run: (_, __, { keys }) => ({ model: null, iterations: 1, devF1: new Random(hashOf(keys)).below(100) / 100 }),
  },
  {
    ...TRANSFORMER_STAGES.tag,
    run({ labels }, { documents }, { keys }) {
      const random = new Random(keys.trained);
      const blurred = (span) =>
        random.chance(0.2) ? [] : { ...span, start: span.start - Number(span.start > 0 && random.chance(0.2)) };
      return packPredictions(
        documents.map(({ spans }) => spans.flatMap(blurred)),
        labels,
      );
    },
  },
];
const bench = benchOn(notebookOf(), inputs, [...STAGES, ...PLAYED]);

/** The exhibit, and for each of its hooks, but those drawn again for a phone, what is shown there and what the panel has. */
async function walk(id, settings = {}, { run, hooksOf, drill } = bench) {
  const exhibit = await run(id, settings);
  const panels = [];
  const withMacro = async (panel) => {
    const byLabel = [];
    for (const label of panel.label ? [] : panel.quote.labels)
      byLabel.push((await panelOf(drill, exhibit, panel.quote.choice.subject, label)).counts);
    return { ...panel, byLabel };
  };
  for (const [i, hook] of hooksOf(exhibit).entries()) {
    if (hook.closest("svg")?.previousElementSibling) continue;
    const panel = await behind(drill, exhibit, i);
    const isMacro = isMacroAt(hook);
    const [own, other] = isMacro
      ? [await withMacro(panel), panel.other && (await withMacro(panel.other))]
      : [panel, panel.other];
    panels.push({ hook, ...shownAt(hook), ...writtenFor(hook), ...own, other });
  }
  return { exhibit, panels };
}

const descriptionAt = (hook) => hook.closest("[role=img]")?.getAttribute("aria-label") ?? "";

/** A dot plot writes its values in the order of its dots. The curves and scatter plots write none. */
function writtenFor(hook) {
  const description = descriptionAt(hook);
  if (hook.localName !== "path" || /documents labelled|^The drop|^Similarity/.test(description)) return {};
  const ours = description.split("; ").filter((each) => !each.includes("(published)"));
  return { text: ours[[...hook.parentElement.children].indexOf(hook)].split(" ").at(-1) };
}

function isMacroAt(hook) {
  if (hook.localName === "td") return hook.parentElement.firstChild.textContent === "Macro";
  const description = descriptionAt(hook);
  // In the heatmap, the last two columns are the macro and the micro average.
  const columns = [...new Set([...hook.parentElement.children].map((each) => each.getAttribute("x")))];
  return (
    description.startsWith("Strict macro") ||
    (description.includes("each model") && hook.getAttribute("x") === columns.at(-2))
  );
}

const hasGold = ({ tp, fn }) => tp + fn > 0;

/** In each run. A label or group without gold entities has no score. */
function scores({ counts, byLabel }, rule = 0, metric = "f1") {
  return counts.map((own, run) => {
    if (byLabel) return macroOf(byLabel.map((label) => label[run][rule]).filter(hasGold), "f1");
    return hasGold(own[rule]) ? scoresOf(own[rule])[metric] : null;
  });
}

/** The mean over the runs, of a score or of its difference from the other side's. */
function meanOf(panel, rule = 0, metric = "f1") {
  const others = panel.other && scores(panel.other, rule);
  const values = scores(panel, rule, metric).flatMap((score, run) =>
    score === null || others?.[run] === null ? [] : score - (others?.[run] ?? 0),
  );
  return mean(values);
}

const stored = (value) => (value === null ? null : Number(value.toFixed(6)));

function expectShown(panel, { rule = 0, metric = "f1", sign = 1 } = {}) {
  const { text, aside, other, name, label } = panel;
  const format = (value) => (other ? signed : decimal)(stored(value && sign * value), text.split(".")[1]?.length);
  expect(format(meanOf(panel, rule, metric)), `${name} ${label}`).toBe(text);
  if (aside?.startsWith("(")) expect(`(${format(meanOf(panel, 1))})`).toBe(aside.replace("*", ""));
}

describe("the panel has the counts behind every number of", () => {
  it("Table 1", async () => {
    const { panels } = await walk("table-1");
    const counts = panels.filter(({ other }) => !other);
    expect(counts.length).toBe(2 + 2 * 3);
    for (const { text, label, counts: found } of counts)
      expect(thousands(found[0][0][label ? "entities" : "documents"])).toBe(text);
  });

  it.each([
    ["table-2", 15 * (2 + 5 + 5)],
    ["table-3", 9 * (2 + 5)],
  ])("%s, run by run", async (id, hooks) => {
    const { exhibit, panels } = await walk(id);
    const setup = await bench.runner.setup({});
    const trials = allTrials(setup, STRATEGIES);
    expect(panels.length).toBe(hooks);
    for (const panel of panels) expectShown(panel);
    for (const { name, label, counts, quote } of panels.filter((each) => each.label)) {
      const own = trials.filter(({ variant, strategy }) => name.startsWith(`${VARIANTS[variant].name}, ${strategy}`));
      const totals = own.map((trial) => {
        const { strict, lenient } = bench.pool.cache.get(testOf(trial, "target").counts.key).value;
        return [strict, lenient].map((each) => totalsPerLabel(each, 3)[setup.labels.indexOf(label)]);
      });
      expect([counts, quote.seconds]).toEqual([totals, 0]);
    }
    expect(new Set(exhibit.findings.rows.map(({ f1 }) => f1)).size).toBeGreaterThan(10);
  });

  it("Table 4, without the label that could not be permuted", async () => {
    const { panels } = await walk("table-4");
    expect(panels.length).toBe(3 + 3 * 3 * 4);
    expect(panels[0].quote.labels).toEqual(["L0", "L1"]);
    for (const panel of panels) expectShown(panel);
  });

  it("Figure 2", async () => {
    const { panels } = await walk("figure-2");
    expect(panels.length).toBe(4 * 9 + 3 * (3 * 5 - 1));
    for (const panel of panels)
      expectShown(panel, {
        rule: Number(descriptionAt(panel.hook).startsWith("Lenient")),
      });
  });

  it.each([
    [{}, 4],
    [{ ecrTest: "target", ecrSplitZero: true }, 6],
    [{ ecrTest: "permuted" }, 4],
  ])("Figure 3 with %o, among the entities of one group", async (settings, groups) => {
    const { exhibit, panels } = await walk("figure-3", settings);
    const { rows } = exhibit.findings;
    expect(rows).toHaveLength(3 * groups);
    expect(panels.length).toBe(3 * rows.filter(({ entities }) => entities).length);
    for (const panel of panels) {
      expectShown(panel, { metric: descriptionAt(panel.hook).startsWith("Strict F1") ? "f1" : "recall" });
      const { entities } = rows.find(({ group }) => panel.name.endsWith(`ECR ${group}`));
      expect(mean(panel.counts.map(([{ tp, fn }]) => tp + fn))).toBe(entities);
    }
    expect(rows.filter(({ entities }) => entities).length).toBeGreaterThan(3);
  });

  it("the Discussion", async () => {
    const { exhibit, panels } = await walk("discussion");
    const { rows, found, drops } = exhibit.findings;
    const cells = panels.filter(({ hook }) => hook.localName === "td");
    expect(cells.length).toBe(2 + rows.length + found.length + 3);
    for (const panel of cells.slice(2, 2 + rows.length)) expectShown(panel);
    const { runs } = await bench.runner.setup({});
    for (const { text, counts } of [...panels.slice(0, found.length), ...cells.slice(2 + rows.length, -3)])
      expect(decimal(mean(counts.map(([{ tp }], run) => tp / runs[run].target.test.positions.length)), 1)).toBe(text);
    const points = panels.filter(({ text }) => text === undefined).map((each) => ({ ...each, value: -meanOf(each) }));
    expect(points.map(({ label, value }) => [label, stored(value) + 0])).toEqual(
      drops.map(({ label, drop }) => [label, drop]),
    );
    expect(risesWith(points)).toBe(true);
  });

  it("the budget curve", async () => {
    const { exhibit, panels } = await walk("budget", { models: "crf" });
    const points = panels.filter(({ text }) => text === undefined).map((each) => ({ ...each, value: meanOf(each) }));
    const rows = exhibit.findings.rows.filter(({ documents }) => documents);
    expect(points.map(({ value }) => stored(value)).sort()).toEqual(rows.flatMap(({ f1 }) => [f1, f1]).sort());
    expect(risesWith(points)).toBe(true);
    for (const panel of panels.filter(({ text }) => text)) expectShown(panel);
    expect(panels.map(({ quote }) => quote.seconds)).toEqual(panels.map(() => 0));
  });

  it("the divergence curve", async () => {
    const synthetic = benchOn(notebookOf({ characters: 1, pool: { A: 2, B: 2 }, divergences: [0, 1] }), {});
    const { exhibit, panels } = await walk("divergence", { models: "crf" }, synthetic);
    const drops = exhibit.findings.rows.map(({ drop }) => drop);
    expect(panels.slice(0, 4).map((each) => stored(-meanOf(each)))).toEqual([...drops, ...drops]);
    expect(panels.length).toBe(4 + 2 * 3);
    for (const panel of panels.slice(4)) expectShown(panel, { sign: panel.other ? -1 : 1 });
  });
});

describe("a stored result", () => {
  it("is computed again for one run, and a neural one says that it may differ", async () => {
    const exhibit = await bench.run("table-2");
    const { drill } = benchOn(notebookOf(), inputs);
    const { subjects } = await drill.quote(exhibit, { subject: 0 });
    for (const [words, isNeural] of [
      ["CRF, word features (M4), refined", false],
      ["BiLSTM-CRF, GloVe, direct", true],
    ]) {
      const [subject] = subjects.find(([, name]) => name.startsWith(words));
      const sheet = await drill.sheet({ exhibit, stored: true }, { subject, part: 1 }, {});
      expect(countsIn(sheet)).toEqual((await panelOf(bench.drill, exhibit, subject)).counts[1]);
      expect(sheet.notes.join().includes("may differ slightly")).toBe(isNeural);
      expect(sheet.excerpts[0].lines[0].hasWeights).toBe(!isNeural);
      expect((await drill.quote(exhibit, { subject, part: 0 })).seconds).toBeGreaterThan(0);
      if (isNeural) continue;
      const { html } = await drill.weights("table-2", { place: sheet.excerpts[0].place, side: 0 });
      expect(parse(html).querySelector("main").textContent).toMatch(/its true tag is.*Transition.*Marginal/);
    }
  });

  it("needs the encoder for a transformer alone", async () => {
    const { drill, runner } = benchOn(notebookOf(), { corpora });
    const setup = await runner.setup({});
    const plan = portabilityNotebook.cells.find(({ id }) => id === "table-3").plan(setup);
    const exhibit = {
      id: "table-3",
      findings: {},
      record: { settings: {}, corpus: setup.corpusKey, key: planKey(plan) },
    };
    for (const [subject, name] of (await drill.quote(exhibit, { subject: 0 })).subjects)
      expect((await drill.quote(exhibit, { subject })).needsEncoder).toBe(name.startsWith("Transformer"));
  });
});
