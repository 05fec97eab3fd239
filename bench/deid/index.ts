import { redact } from "../../src/api/redact.ts";
import { sum } from "../../src/lib/core/math.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import type { Level } from "../../src/lib/pipeline/levels.ts";
import type { Extent } from "../../src/lib/text/spans.ts";
import { cpuSeconds } from "../clock.ts";
import { pythonWith, runScript } from "../python.ts";
import { measure, percent } from "./measure.ts";
import { type TestSet, testSets } from "./sets.ts";

const LEAST_SPEED_UP = 20;
/** The least share of identifiers to remove whole, and the greatest share of other words to lose. */
const TARGETS: Record<string, Record<string, { recall?: number; lost?: number }> | undefined> = {
  fast: { clinical: { recall: 0.95, lost: 0.02 }, general: { recall: 0.8 }, pathology: { lost: 0.005 } },
  thorough: { clinical: { recall: 0.98, lost: 0.03 }, general: { recall: 0.92 } },
};
/** The slow systems read one pathology report in so many. */
const SAMPLING = 10;

interface Result {
  spans: Extent[][];
  seconds: number;
}

/** The whole of a redaction, where Presidio is timed at finding alone. Neither is timed at loading. */
async function ours(level: Level, documents: Document[]): Promise<Result> {
  const started = cpuSeconds();
  const texts = documents.map(({ text }) => text);
  const { documents: redacted } = await redact(texts, { level, workers: 1 });
  return { spans: redacted.map(({ spans }) => spans.map(({ source }) => source)), seconds: cpuSeconds() - started };
}

function presidio(sets: TestSet[]): Result[] {
  const python = pythonWith(["presidio-analyzer"]);
  const texts = sets.map(({ documents }) => documents.map(({ text }) => text));
  return runScript(python, "deid/analyzer.py", [JSON.stringify(texts)]);
}

function rowOf(system: string, { name, documents, isComplete }: TestSet, { spans, seconds }: Result) {
  const { identifiers, missed, words, lost } = measure(documents, spans);
  const target = TARGETS[system]?.[name];
  const isMet =
    missed.length <= (1 - (target?.recall ?? 0)) * identifiers && lost.length <= (target?.lost ?? 1) * words;
  return {
    ...{ text: name, documents: documents.length, system },
    "removed whole": identifiers ? `${percent(identifiers - missed.length, identifiers)} of ${identifiers}` : "",
    "other words lost": isComplete ? `${percent(lost.length, words, 2)} of ${words}` : "",
    "characters/s": Math.round(sum(documents.map(({ text }) => text.length)) / seconds),
    target: target ? (isMet ? "met" : "missed") : "",
  };
}

/** Both levels of the default de-identifier beside Presidio. Returns whether the targets were met. */
export async function benchDeid(half = "test"): Promise<boolean> {
  if (half !== "test" && half !== "development") throw new Error("Choose deid:test or deid:development.");
  const whole = await testSets(half);
  const pathology = whole.find(({ name }) => name === "pathology");
  const sample = pathology?.documents.filter((_, i) => i % SAMPLING === 0) ?? [];
  const sets = whole.map((set) =>
    set === pathology ? { ...set, name: "pathology, a sample", documents: sample } : set,
  );
  // The engine optimises the code once for each process, so the largest set comes first and is not timed.
  const last = pathology ? [rowOf("fast", pathology, await ours("fast", pathology.documents))] : [];
  const results: Record<string, Result[]> = { fast: [], thorough: [] };
  for (const level of ["fast", "thorough"] as const) {
    await redact(["This opens the models."], { level, workers: 1 });
    for (const { documents } of sets) results[level].push(await ours(level, documents));
  }
  results.Presidio = presidio(sets);
  const systems = Object.entries(results);
  const rows = [...sets.flatMap((set, i) => systems.map(([system, own]) => rowOf(system, set, own[i]))), ...last];
  console.log(`The ${half} halves. The clinical and general texts are model-written and model-labelled.`);
  console.table(rows);
  const characters = sum(sets.flatMap(({ documents }) => documents.map(({ text }) => text.length)));
  const speedOf = (system: string): number => characters / sum(results[system].map(({ seconds }) => seconds));
  console.table(
    systems.map(([system]) => ({
      system,
      "characters a second of one core": Math.round(speedOf(system)),
      "times Presidio's": Number((speedOf(system) / speedOf("Presidio")).toFixed(1)),
    })),
  );
  return rows.every(({ target }) => target !== "missed") && speedOf("fast") >= LEAST_SPEED_UP * speedOf("Presidio");
}
