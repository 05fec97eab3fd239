import { hyphenated, resolveSettings, type Settings } from "../core/parameters.ts";
import { capitalised, counted, decimal, duration, thousands } from "../core/wording.ts";
import { otherVersion } from "../studies/generators.ts";
import type { Row } from "../studies/study.ts";
import { viewSvg } from "../views/drawing.ts";
import { definitionsHtml, linesHtml, listHtml, tableHtml, viewHtml } from "../views/html.ts";
import { tablesLatex } from "../views/latex.ts";
import { tablesMarkdown } from "../views/markdown.ts";
import { rowsCsv, rowsTable } from "../views/rows.ts";
import type { Caption } from "../views/typeset.ts";
import { allBlocks, type Table, type View } from "../views/view.ts";
import { findCell, type Notebook, settingsOf } from "./cell.ts";
import { dataNotes } from "./evidence.ts";
import { type Exhibit, listsOf, sourceOf } from "./exhibit.ts";
import { methodsParagraph } from "./records/methods.ts";
import { keysOf } from "./records/pairing.ts";

/** The parts of a cell that change with its result: the source and the reading as text, and the rest as escaped HTML. */
export interface Rendering {
  source: string;
  finding: string;
  reading: string;
  output: string;
  notes: string;
  data: string;
  record: string;
  /** Set when the data do not allow the exhibit, and its notes say why. */
  isEmpty: boolean;
}

export type ExportFormat = "csv" | "svg" | "tex" | "md";

/** An exhibit in every medium. Each carries the words that say where its numbers come from. */
export class Presentation {
  readonly exhibit: Exhibit;
  private readonly notebook: Notebook;
  readonly view: View;
  /** Its heading. Where the data allow no finding, that is its title. */
  readonly finding: string;
  private readonly published: Row[];
  readonly caption: Required<Caption>;

  /** Of `current`, only the settings that change how an exhibit is drawn are used. */
  constructor(notebook: Notebook, exhibit: Exhibit, stored: boolean, current: Settings = {}) {
    const cell = findCell(notebook, exhibit.id);
    const { findings, caveats, record } = exhibit;
    const { parameters } = notebook.study;
    const changed = settingsOf(notebook, cell).flatMap((name) => {
      const value = record.settings[name] ?? parameters[name].default;
      return value === parameters[name].default ? [] : `${hyphenated(name)} = ${value}`;
    });
    const display = Object.fromEntries(Object.entries(current).filter(([name]) => parameters[name]?.display));
    this.exhibit = exhibit;
    this.notebook = notebook;
    const settings = { ...resolveSettings(parameters), ...record.settings, ...display };
    const context = { synthetic: record.synthetic, settings };
    this.view = cell.view(findings, context);
    this.finding = cell.finding?.(findings, context) || cell.title;
    this.published = Object.entries(cell.published ?? {}).flatMap(([name, rows]) =>
      rows.map((row) => ({ table: `published-${name}`, ...row, source: `Published by ${notebook.paper.name}` })),
    );
    const other = record.synthetic && otherVersion(notebook.study.generator, record.generator);
    this.caption = {
      title: `${cell.number}. ${cell.title}`,
      source: sourceOf(exhibit, stored),
      reading: cell.reading?.(findings, context) ?? "",
      notes: [
        ...findings.notes,
        ...caveats,
        ...(other ? [`Made with ${other.origin}.`] : []),
        ...(changed.length ? [`Settings that differ from the defaults: ${changed.join(", ")}.`] : []),
        ...this.view.remarks,
        ...(cell.published ? [notebook.paper.caveat] : []),
        ...dataNotes(notebook.evidence, exhibit),
      ],
    };
  }

  /** Each list of rows among the findings, by the name of its file. */
  get tables(): [name: string, rows: Row[]][] {
    const { id, findings } = this.exhibit;
    return listsOf(findings).map(([field, rows]) => [field === "rows" ? id : `${id}-${hyphenated(field)}`, rows]);
  }

  /** What the result depends on. */
  get provenance(): [term: string, value: string][] {
    const { spanbook = "not recorded", settings, corpus, key, backend } = this.exhibit.record;
    const named = Object.entries(settings).map(([name, value]) => `${hyphenated(name)} = ${value}`);
    return [
      ["Settings", named.join(", ")],
      ["Corpus hash", corpus],
      ["Hash of the jobs", key],
      ["Back end", backend],
      ["Spanbook", spanbook],
    ];
  }

  html(): Rendering {
    const { jobs, jobsRun, seconds, workers } = this.exhibit.record;
    return {
      source: this.caption.source,
      finding: this.finding,
      reading: this.caption.reading,
      output: linesHtml(this.view.opening ?? []) + viewHtml(this.view),
      isEmpty: this.exhibit.findings.rows.length === 0,
      notes: listHtml(this.caption.notes),
      data: this.tables.map(([name, rows]) => (rows.length ? tableHtml(rowsTable(rows, name)) : "")).join(""),
      record: definitionsHtml([
        ...this.provenance,
        ["Jobs", `${thousands(jobs)}, of which ${thousands(jobs - jobsRun)} were already done`],
        ["Time", `${duration(seconds)} on ${counted(workers, "worker")}`],
        ["Methods", methodsParagraph(this.notebook, [this.exhibit])],
      ]),
    };
  }

  csv(rows: readonly Row[]): string {
    // Among sites, "source" is where a model was trained.
    const isTaken = this.exhibit.findings.rows.some((row) => "source" in row);
    return rowsCsv(rows, this.caption.source, isTaken ? "provenance" : "source");
  }

  export(format: ExportFormat): string {
    if (format === "csv") return this.csv(this.allRows());
    if (format === "svg") return viewSvg(this.view, this.caption).svg;
    // A figure is typeset as the table of its data.
    const shown = allBlocks(this.view).filter((block): block is Table => block.kind === "table");
    const tables = shown.length ? shown : listsOf(this.exhibit.findings).flatMap(printedTable);
    return (format === "tex" ? tablesLatex : tablesMarkdown)(tables, this.caption);
  }

  /** All that is on screen as one list, in which `table` says what each row is part of. */
  private allRows(): Row[] {
    const { reading, notes } = this.caption;
    return [
      ...this.tables.flatMap(([table, rows]) => rows.map((row) => ({ table, ...row }))),
      ...(this.view.totals ?? []).map((row) => ({ table: "totals", ...row })),
      ...this.published,
      ...[reading, ...notes].filter(Boolean).map((note) => ({ table: "notes", note })),
    ];
  }
}

/** Rows for print: scores to three decimals, and keys as headings, which a table that comes in parts repeats. */
function printedTable([name, rows]: [string, Row[]]): Table[] {
  if (!rows.length) return [];
  const fields = Object.keys(rows[0]);
  const keys = keysOf(fields, [rows]);
  const isScore = fields.map((field) => rows.some((row) => typeof row[field] === "number" && row[field] % 1 !== 0));
  const table = rowsTable(rows, name === "rows" ? "" : capitalised(hyphenated(name)));
  const cells = table.sections[0].map((row) =>
    row.map((cell, i) => {
      if (keys.includes(fields[i])) return { ...cell, header: true };
      return isScore[i] && cell.text ? { ...cell, text: decimal(Number(cell.text)) } : cell;
    }),
  );
  return [{ ...table, sections: [cells] }];
}
