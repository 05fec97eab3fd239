// Lists what models miss and lose on the development halves.
// npx tsx bench/deid/errors.ts MODEL... [--set NAME]... [--show N] [--reports N] [--threshold P] [--level L]

import { parseArgs } from "node:util";
import { openModel, redact } from "../../src/api/index.ts";
import { groupBy } from "../../src/lib/core/collections.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import type { Level } from "../../src/lib/pipeline/levels.ts";
import type { Extent } from "../../src/lib/text/spans.ts";
import { cpuSeconds } from "../clock.ts";
import { measure, percent } from "./measure.ts";
import { testSets } from "./sets.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: "string", multiple: true },
    show: { type: "string", default: "60" },
    reports: { type: "string", default: "100" },
    level: { type: "string" },
    threshold: { type: "string" },
  },
});

function quoted({ text }: Document, { start, end }: Extent): string {
  const line = `${text.slice(Math.max(0, start - 30), start)}«${text.slice(start, end)}»${text.slice(end, end + 20)}`;
  return line.replaceAll("\n", "⏎");
}

const model = await Promise.all(positionals.map((path) => openModel(path, { workers: 1 })));
const level = values.level as Level;
const threshold = values.threshold === undefined ? undefined : Number(values.threshold);
for (const { name, isComplete, ...set } of await testSets("development")) {
  if (values.set && !values.set.includes(name)) continue;
  const documents = name === "pathology" ? set.documents.slice(0, Number(values.reports)) : set.documents;
  const started = cpuSeconds();
  const redaction = await redact(documents, { model, level, threshold, workers: 1 });
  const removed = redaction.documents.map(({ spans }) => spans.map((span) => ({ ...span, ...span.source })));
  const seconds = cpuSeconds() - started;
  const { identifiers, missed, words, lost } = measure(documents, removed);
  const figures = [
    identifiers && `${percent(identifiers - missed.length, identifiers)} of ${identifiers} removed whole`,
    isComplete && `${percent(lost.length, words, 2)} of ${words} other words lost`,
    `${seconds.toFixed(1)} s`,
  ];
  console.log(`\n== ${name}: ${figures.filter(Boolean).join(", ")}`);
  const misses = missed.map(
    ({ document, span, isPartly }) => `${isPartly ? "part" : "miss"} ${span.label} ${quoted(document, span)}`,
  );
  const alarms = [
    ...groupBy(isComplete ? lost : [], ({ document, span }) => document.text.slice(span.start, span.end)).values(),
  ]
    .sort((a, b) => b.length - a.length)
    .map(
      ({ length, 0: { document, span } }) =>
        `lost ${length} ${span.label} ${span.foundBy ?? "mention"} ${quoted(document, span)}`,
    );
  for (const lines of [misses, alarms]) for (const line of lines.slice(0, Number(values.show))) console.log(line);
}
