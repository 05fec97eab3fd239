import { z } from "zod";
import { distinct } from "../../core/collections.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import { resolveSettings } from "../../core/parameters.ts";
import { counted, listed, quoted, wholeMegabytes } from "../../core/wording.ts";
import { METRICS } from "../../scoring/counts.ts";
import { allBlocks } from "../../views/view.ts";
import { findCell, type Notebook } from "../cell.ts";
import { type Exhibit, RUN_FORMAT } from "../exhibit.ts";
import { exported } from "../exports.ts";
import { NOTEBOOKS } from "../notebooks.ts";
import { Presentation } from "../present.ts";

/** A record of a whole study with 100 labels takes a few megabytes. */
const MOST_BYTES = 32e6;
const MOST_ROWS = 100_000;
const AGAIN = "Save it again, or ask its author to.";

const text = z.string().max(20_000);
const texts = z.array(text).max(1000);
const name = z.string().regex(/^[a-z][\w-]{0,63}$/i);
const amount = z.number().min(0);
const rows = z.array(z.record(text, z.union([text, z.number(), z.boolean(), z.null()]))).max(MOST_ROWS);

const HEADER = z.object({ format: z.literal(RUN_FORMAT.format), version: z.int().min(1) });
const RUN = z.object({
  study: name,
  exhibits: z
    .array(
      z.object({
        id: name,
        findings: z.object({ rows, notes: texts }).catchall(rows),
        caveats: texts,
        record: z.object({
          spanbook: z.string().max(80).optional(),
          synthetic: z.boolean(),
          generator: z.int().min(1).optional(),
          settings: z.record(name, z.union([z.string().max(200), z.number(), z.boolean()])),
          corpus: z.string().regex(/^[\da-f]{1,64}$/),
          key: z.string().regex(/^[\da-f]{1,64}$/),
          jobs: amount,
          jobsRun: amount,
          seconds: amount,
          workers: amount,
          backend: text,
        }),
        precomputed: z.boolean().optional(),
        publicCorpus: z.string().max(80).optional(),
        datasets: z.array(z.string().max(80)).max(100).optional(),
      }),
    )
    .max(100),
});

export interface LoadedRun {
  study: string;
  /** In the notebook's order. Each is marked as loaded, and can be drawn. */
  exhibits: Exhibit[];
  warnings: string[];
}

export function checkSize(bytes: number, file: string): void {
  if (bytes <= MOST_BYTES) return;
  throw new InputError(`This is over ${wholeMegabytes(MOST_BYTES)}, which no run record is.`, "Choose a run.json.", {
    file,
  });
}

/** Reads a `run.json`, of which nothing is trusted. `study` is the one that it has to be of, if any. */
export function readRun(json: string, file: string, study?: string): LoadedRun {
  const refuse = (fault: string, remedy = AGAIN): InputError => new InputError(fault, remedy, { file });
  const run = parseRun(json, refuse);
  if (!Object.hasOwn(NOTEBOOKS, run.study))
    throw refuse(`This is a record of the study "${run.study}", which this release lacks.`, "Update Spanbook.");
  if (study && run.study !== study) {
    throw refuse(
      `This is a record of the ${run.study} study, and one of the ${study} study is needed.`,
      "Use it with its own study.",
    );
  }
  const notebook = NOTEBOOKS[run.study];
  const ids = run.exhibits.map(({ id }) => id);
  if (distinct(ids).length < ids.length) throw refuse("This record is damaged: it has an exhibit twice.");
  const exhibits = notebook.cells.flatMap((cell) =>
    run.exhibits.flatMap((exhibit): Exhibit[] =>
      exhibit.id === cell.id ? [{ ...withLaterSettings(exhibit), loaded: true }] : [],
    ),
  );
  if (!exhibits.length) throw refuse("This record has no exhibit that this release knows.");
  for (const exhibit of exhibits) checkExhibit(notebook, exhibit, refuse);
  const unknown = ids.filter((id) => !notebook.cells.some((cell) => cell.id === id));
  const warnings = unknown.length
    ? [`Left out, as this release lacks the ${counted(unknown.length, "exhibit")}: ${listed(unknown)}.`]
    : [];
  return { study: run.study, exhibits, warnings };
}

/** A record from before `fitTestWords` lacks that setting. If it had a vector file, it was made as with it on. */
function withLaterSettings(exhibit: Exhibit): Exhibit {
  const { record, caveats } = exhibit;
  if (!caveats.some((caveat) => /your (vector )?file/.test(caveat))) return exhibit;
  return { ...exhibit, record: { ...record, settings: { fitTestWords: true, ...record.settings } } };
}

type Refusal = (fault: string, remedy?: string) => InputError;

function parseRun(json: string, refuse: Refusal): z.infer<typeof RUN> {
  const foreign = "Choose a run.json that Spanbook saved.";
  let value: unknown;
  try {
    value = JSON.parse(json.replace(/^\ufeff/, ""));
  } catch {
    if (json.includes(RUN_FORMAT.format)) throw refuse("This record is damaged: it is cut short or is not valid JSON.");
    throw refuse("This is not a run record.", foreign);
  }
  const header = HEADER.safeParse(value);
  if (!header.success) throw refuse("This is not a run record.", foreign);
  if (header.data.version > RUN_FORMAT.version) {
    throw refuse(
      `This record is in version ${header.data.version} of the format, and this release reads up to ${RUN_FORMAT.version}.`,
      "Update Spanbook.",
    );
  }
  const run = RUN.safeParse(value);
  if (run.success) return run.data;
  const [{ path, message }] = run.error.issues;
  throw refuse(`This record is damaged at ${quoted(path.join("."))} (${message}).`);
}

function checkExhibit(notebook: Notebook, exhibit: Exhibit, refuse: Refusal): void {
  const { number } = findCell(notebook, exhibit.id);
  try {
    resolveSettings(notebook.study.parameters, exhibit.record.settings);
  } catch (error) {
    throw refuse(`${number} has a setting that this release lacks.`, messageOf(error));
  }
  if (!canDraw(notebook, exhibit))
    throw refuse(`${number} cannot be drawn: its rows are damaged, or are those of another release.`);
}

/** A view takes its rows on trust, so it is tried on them. What it lacks shows as a fault or as a hole in its output. */
function canDraw(notebook: Notebook, exhibit: Exhibit): boolean {
  try {
    const presentation = new Presentation(notebook, exhibit, false);
    const blocks = [...(presentation.view.opening ?? []).flat(), ...allBlocks(presentation.view)];
    const panels = blocks.flatMap((block) => (block.kind === "figure" ? block.panels : []));
    const markup = exported(presentation, "svg") + panels.map(({ svg, narrow }) => svg + (narrow?.svg ?? "")).join("");
    const written = markup + presentation.finding + exported(presentation, "md");
    exported(presentation, "tex");
    const given = JSON.stringify(exhibit);
    const hasHole = ["NaN", "undefined"].some((hole) => written.includes(hole) && !given.includes(hole));
    // Plot takes a string in place of a score for a paint, which could name an address.
    const hasLink = (markup.match(/<[^>]*>/g) ?? []).some((tag) => /url\((?!#)|href=/i.test(tag));
    const hasTextForScore = exhibit.findings.rows.some((row) =>
      METRICS.some((score) => typeof row[score] === "string"),
    );
    return !hasHole && !hasLink && !hasTextForScore;
  } catch {
    return false;
  }
}
