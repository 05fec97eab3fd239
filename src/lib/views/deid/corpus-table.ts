import { distinct } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { thousands } from "../../core/wording.ts";
import type { CorpusFindings } from "../../studies/deid/corpus-table.ts";
import { PUBLISHED_REPORTS } from "../../studies/deid/published.ts";
import { ALL } from "../../studies/deid/setup.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { type CellRow, heading, type TableCell, table, type View } from "../view.ts";

export const TYPE_NAMES = new Map([
  ["IR", "Interventional radiology"],
  ["MA", "Mammography"],
  ["MRI", "Magnetic resonance imaging"],
  ["NM", "Nuclear medicine"],
  ["US", "Ultrasound"],
  ["CT", "Computed tomography"],
  ["XR", "X-ray"],
]);

export const typeName = (type: string): string => (type === ALL ? "All reports" : type);

const COUNTS = ["reports", "sentences", "tokens", "entities"] as const;

/** Types run across the table, since a corpus may have many more labels than types. */
export function corpusTableView({ rows, entities }: CorpusFindings, synthetic: boolean): View {
  const line = (name: string, values: number[], more: Partial<TableCell> = {}): TableCell[] => [
    heading(name, more),
    ...[...values, ...(values.length > 1 ? [sum(values)] : [])].map((value) => ({ text: thousands(value), ...more })),
  ];
  const head = (types: string[]): CellRow[] => [["", ...types.map(typeName), ...(types.length > 1 ? ["Total"] : [])]];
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
  return {
    lines: [[ours], ...(synthetic ? [] : [[theirs]])],
    totals: [
      Object.fromEntries(COUNTS.map((field) => [field, sum(column(field))])),
      ...labels.map((label) => ({ label, entities: sum(entitiesOf(label)) })),
      { reports: sum(PUBLISHED_REPORTS.values()), source: "The sum of the published counts" },
    ],
    remarks: [
      `${[...TYPE_NAMES].map(([code, name]) => `${code}: ${name.replace(/^[A-W]/, (first) => first.toLowerCase())}`).join("; ")}.`,
    ],
  };
}
