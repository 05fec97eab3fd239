import { compareText, distinct } from "../lib/core/collections.ts";
import { decimal, signed, thousands } from "../lib/core/wording.ts";
import type { SystemScores } from "../lib/pipeline/score.ts";
import type { RuleReport } from "../lib/scoring/report.ts";
import { comparisonMethod, comparisonVerdict, pText } from "../lib/views/review/verdict.ts";
import { plain } from "../platform/node/log.ts";
import { print, printTable } from "./terminal.ts";

export function printScores({ strict, lenient }: Record<"strict" | "lenient", RuleReport>): Promise<void> {
  const table = (title: string, { labels, micro, macro }: RuleReport): string[][] =>
    scoreTable(title, [...Object.entries(labels), ["micro", micro], ["macro", macro]]);
  return printTables(table("Strict", strict), table(`Lenient (${lenient.rule})`, lenient));
}

/** Names are paths, which may be long, so all tables but the first call the systems by number. */
export async function printComparison(scores: SystemScores): Promise<void> {
  const { systems, comparisons } = scores;
  const tag = (name: string): string => `#${systems.findIndex((system) => system.name === name) + 1}`;
  const labels = distinct(systems.flatMap(({ strict }) => Object.keys(strict.labels))).sort(compareText);
  const f1s = (
    title: string,
    of: (system: SystemScores["systems"][number]) => { f1: number | null } | undefined,
  ): string[] => [title, ...systems.map((system) => decimal(of(system)?.f1))];
  await printTables(
    scoreTable(
      "Strict micro",
      systems.map(({ name, strict }) => [`${tag(name)} ${name}`, strict.micro]),
    ),
    [
      ["Strict F1", ...systems.map(({ name }) => tag(name))],
      ...labels.map((label) => f1s(label, ({ strict }) => strict.labels[label])),
      f1s("micro", ({ strict }) => strict.micro),
      f1s("macro", ({ strict }) => strict.macro),
      f1s(`lenient micro (${systems[0].lenient.rule})`, ({ lenient }) => lenient.micro),
    ],
    [
      ["Strict micro F1", "Difference", "95% interval", "p"],
      ...comparisons.map(({ a, b, difference, interval, p }) => [
        `${tag(a)} less ${tag(b)}`,
        signed(difference),
        intervalText(interval, signed),
        pText(p),
      ]),
    ],
  );
  await print(`\n${plain(comparisonVerdict(scores))}\n${comparisonMethod(scores)}\n`);
}

async function printTables(...tables: string[][][]): Promise<void> {
  for (const [i, rows] of tables.entries()) {
    if (i) await print("\n");
    await printTable(rows);
  }
}

function scoreTable(title: string, rows: [name: string, scores: RuleReport["micro" | "macro"]][]): string[][] {
  return [
    [title, "TP", "FP", "FN", "Precision", "Recall", "F1", "95% interval"],
    ...rows.map(([name, scores]) => [
      name,
      ...("tp" in scores ? [scores.tp, scores.fp, scores.fn].map(thousands) : ["", "", ""]),
      ...[scores.precision, scores.recall, scores.f1].map((value) => decimal(value)),
      intervalText(scores.interval, decimal),
    ]),
  ];
}

function intervalText(interval: number[] | null, format: typeof decimal): string {
  return interval?.map((value) => format(value)).join(" to ") ?? "N/A";
}
