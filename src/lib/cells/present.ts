import { hyphenated, type Settings } from "../core/parameters.ts";
import { counted, duration, thousands } from "../core/wording.ts";
import { otherVersion } from "../studies/generators.ts";
import type { Row } from "../studies/study.ts";
import type { ClaimOutcome } from "../views/claim-outcomes.ts";
import { escapeXml } from "../views/escape.ts";
import { definitionsHtml, linesHtml, tableHtml } from "../views/html.ts";
import { rowsTable } from "../views/rows.ts";
import type { Caption } from "../views/typeset.ts";
import { allBlocks, type View } from "../views/view.ts";
import { findCell, type Notebook, settingsOf } from "./cell.ts";
import { dataNotes } from "./evidence.ts";
import { contextOf, type Exhibit, listsOf, sourceOf } from "./exhibit.ts";
import { methodsParagraph } from "./records/methods.ts";

/** The parts of a cell that change with its result. `output`, `full`, `data` and `record` are escaped HTML. */
export interface Rendering {
  source: string;
  finding: string;
  reading: string;
  /** Of the paper's claims, in the exhibit that judges them. */
  outcomes?: Record<string, ClaimOutcome>;
  /** The picture that it opens on, and the rest of its view. */
  output: string;
  full: string;
  /** What the rest is called. */
  fullName: string;
  /** Unless it is set, the picture is the paper's own layout. */
  hasOpening: boolean;
  notes: string[];
  data: string;
  record: string;
  /** Set when the data do not allow the exhibit, and its first note says why. */
  isEmpty: boolean;
}

/** An exhibit in every medium. Each carries the words that say where its numbers come from. */
export class Presentation {
  readonly exhibit: Exhibit;
  readonly notebook: Notebook;
  readonly view: View;
  /** Its heading. Where the data allow no finding, that is its title. */
  readonly finding: string;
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
    this.exhibit = exhibit;
    this.notebook = notebook;
    const context = contextOf(exhibit, parameters, current);
    this.view = cell.view(findings, context);
    this.finding = cell.finding?.(findings, context) || cell.title;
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
    const { opening, lines, folded } = this.view;
    const rest = { ...this.view, lines: opening ? lines : [] };
    return {
      source: this.caption.source,
      finding: this.finding,
      reading: this.caption.reading,
      outcomes: findCell(this.notebook, this.exhibit.id).outcomes?.(this.exhibit.findings),
      output: linesHtml(opening ?? lines),
      full:
        linesHtml(rest.lines) +
        (folded ? `<p class="block-title">${escapeXml(folded.title)}</p>${linesHtml(folded.lines)}` : ""),
      fullName: allBlocks(rest).some(({ kind }) => kind === "figure") ? "All panels" : "Full table",
      hasOpening: opening !== undefined,
      isEmpty: this.exhibit.findings.rows.length === 0,
      notes: this.caption.notes,
      data: this.tables.map(([name, rows]) => (rows.length ? tableHtml(rowsTable(rows, name)) : "")).join(""),
      record: definitionsHtml([
        ...this.provenance,
        ["Jobs", `${thousands(jobs)}, of which ${thousands(jobs - jobsRun)} were already done`],
        ["Time", `${duration(seconds)} on ${counted(workers, "worker")}`],
        ["Methods", methodsParagraph(this.notebook, [this.exhibit])],
      ]),
    };
  }
}
