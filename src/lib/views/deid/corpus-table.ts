import { distinct, groupBy } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { thousands } from "../../core/wording.ts";
import type { CorpusFindings } from "../../studies/deid/corpus-table.ts";
import { PUBLISHED_REPORTS } from "../../studies/deid/published.ts";
import { ALL } from "../../studies/deid/setup.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { Row } from "../../studies/study.ts";
import { ranked, spelled } from "../reading.ts";
import { type CellRow, type Figure, figure, heading, type TableCell, table, type View } from "../view.ts";
import { type Bar, barChart } from "./bars.ts";
import { MOST_SHOWN, plainLabels, typeName } from "./names.ts";

const GENERATED =
  "Each synthetic report is written from a made-up patient's record, with look-alikes that are no identifiers (a Foley " +
  "catheter, a lot number). A few percent of the labels are spoiled on purpose, since real annotation is never perfect.";

const COUNTS = ["reports", "sentences", "tokens", "entities"] as const;

type Count = Omit<Bar, "text">;

function countsFigure(title: string, counts: Count[]): Figure {
  const bars = counts.map((count) => {
    const { value, published } = count;
    const theirs = value !== undefined && published ? ` (theirs: ${thousands(published)})` : "";
    return { ...count, text: thousands(value ?? published ?? 0) + theirs };
  });
  return figure("", barChart({ title, bars }));
}

/** The largest first, and any for which there is no room as one, which is also given for the CSV. */
function largest(counts: Count[], field: string): [counts: Count[], totals: Row[]] {
  const all = ranked(counts, ({ value }) => value);
  if (all.length <= MOST_SHOWN + 1) return [all, []];
  const rest = { name: "All the others", value: sum(all.slice(MOST_SHOWN).map(({ value }) => value)) };
  return [
    [...all.slice(0, MOST_SHOWN), rest],
    [{ [field]: rest.value, note: `All but the ${spelled(MOST_SHOWN)} commonest` }],
  ];
}

function opening({ rows, entities }: CorpusFindings, synthetic: boolean): { figures: Figure[]; totals: Row[] } {
  const name = plainLabels(entities);
  const labels = [...groupBy(entities, ({ label }) => label)].map(([label, own]) => ({
    name: name(label),
    value: sum(own.map((row) => row.entities)),
    drill: { of: rows.length > 1 ? [] : [rows[0].type], label },
  }));
  const types = rows.map(({ type, reports }) => ({
    name: type === ALL ? "This corpus" : typeName(type, synthetic),
    value: reports,
    published: synthetic ? PUBLISHED_REPORTS.get(type) : undefined,
    drill: { of: [type] },
  }));
  const papers = [...PUBLISHED_REPORTS]
    .sort(([, a], [, b]) => b - a)
    .map(([type, published]) => ({ name: typeName(type, true), published }));
  const [[byLabel, otherLabels], [byType, otherTypes]] = [largest(labels, "entities"), largest(types, "reports")];
  return {
    figures: [
      countsFigure("Identifiers by label", byLabel),
      countsFigure("Reports here, and (hollow) those of Paul et al.", [...byType, ...(synthetic ? [] : papers)]),
    ],
    totals: [...otherLabels, ...otherTypes],
  };
}

/** Types run across the table, since a corpus may have many more labels than types. */
export function corpusTableView(findings: CorpusFindings, synthetic: boolean): View {
  const { rows, entities } = findings;
  const line = (name: string, values: number[], more: Partial<TableCell> = {}): TableCell[] => [
    heading(name, more),
    ...[...values, ...(values.length > 1 ? [sum(values)] : [])].map((value) => ({ text: thousands(value), ...more })),
  ];
  const head = (types: string[]): CellRow[] => [
    ["", ...types.map((type) => typeName(type)), ...(types.length > 1 ? ["Total"] : [])],
  ];
  const published = (types: string[]): TableCell[] => {
    const reports = types.map((type) => PUBLISHED_REPORTS.get(type) ?? 0);
    return line("Reports, published", reports, { published: true });
  };
  const types = rows.map(({ type }) => type);
  const hookedLine = (name: string, values: number[], label?: string): TableCell[] => {
    const target = (column: number): DrillTarget => ({ of: column < types.length ? [types[column]] : [], label });
    return line(name, values).map((cell, i) => (i ? { ...cell, drill: target(i - 1) } : cell));
  };
  const column = (field: (typeof COUNTS)[number]): number[] => rows.map((row) => row[field]);
  const labels = distinct(entities.map(({ label }) => label));
  const entitiesOf = (label: string): number[] => entities.flatMap((row) => (row.label === label ? row.entities : []));
  const ours = table(
    "",
    head(types),
    [hookedLine("Reports", column("reports")), ...(synthetic ? [published(types)] : [])],
    [line("Sentences", column("sentences")), line("Tokens", column("tokens"))],
    [
      ...labels.map((label) => hookedLine(label, entitiesOf(label), label)),
      hookedLine("All entities", column("entities")),
    ],
  );
  const paperTypes = [...PUBLISHED_REPORTS.keys()];
  const theirs = { ...table("Published", head(paperTypes), [published(paperTypes)]), published: true };
  const bars = rows.length ? opening(findings, synthetic) : undefined;
  return {
    opening: bars && [bars.figures],
    lines: [[ours], ...(synthetic ? [] : [[theirs]])],
    totals: [
      Object.fromEntries(COUNTS.map((field) => [field, sum(column(field))])),
      ...labels.map((label) => ({ label, entities: sum(entitiesOf(label)) })),
      ...(bars?.totals ?? []),
      { reports: sum(PUBLISHED_REPORTS.values()), source: "The sum of the published counts" },
    ],
    remarks: [
      "The paper's reports are of patients with advanced lung cancer. IR: interventional radiology; MA: mammography; MRI: " +
        "magnetic resonance imaging; NM: nuclear medicine; US: ultrasound; CT: computed tomography; XR: X-ray.",
      ...(synthetic ? [GENERATED] : []),
    ],
  };
}
