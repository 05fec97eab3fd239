import { resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { counted, listed, quoted } from "../../lib/core/wording.ts";
import { fold } from "../../lib/corpus/formats/names.ts";
import { parseLabelMap } from "../../lib/corpus/labels.ts";
import { openTable } from "../../lib/corpus/note-tables/open.ts";
import { noNotes } from "../../lib/corpus/note-tables/table.ts";
import {
  type OutputTable,
  TABLE_WRITERS,
  type TableFormat,
  tableFormatOf,
} from "../../lib/corpus/note-tables/write.ts";
import { scoreAgainstRegistry } from "../../lib/phenotypes/agreement.ts";
import type { RegistryRecord } from "../../lib/phenotypes/registry.ts";
import { FIELDS, type PhenotypeRow, withEvidenceOf } from "../../lib/phenotypes/rows.ts";
import { evidenceTable, patientsTable } from "../../lib/phenotypes/tables.ts";
import { ONCOLOGY_MODEL } from "../../lib/pipeline/levels.ts";
import { openModel } from "../../lib/pipeline/model.ts";
import { type Cohort, cohortOf, phenotypeRows } from "../../lib/pipeline/phenotype.ts";
import { tableCohort } from "../../lib/pipeline/table-cohort.ts";
import { singleFile } from "../../platform/node/corpora.ts";
import { note, report, warn } from "../../platform/node/log.ts";
import { modelAt } from "../../platform/node/models.ts";
import { save } from "../../platform/node/output.ts";
import { nodeResources } from "../../platform/node/resources.ts";
import { destinationsOf } from "../destinations.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { loadOptions, readCorpus, registryAt } from "../reading.ts";
import { printRegistryScore } from "../registry-report.ts";
import { printAll, printJson } from "../terminal.ts";

interface Options extends CommonOptions {
  model: string;
  out?: string;
  evidence?: string;
  registry?: string;
  by?: string;
  json?: boolean;
}

export function register(program: Command): void {
  addCommand(
    program,
    "phenotype <paths...>",
    "make a table of patients' breast cancers from their notes (for research)",
  )
    .option(
      "--out <path>",
      "the table of patients (.csv, .tsv, .xlsx or .jsonl); without it or --registry, CSV is printed",
    )
    .option("--evidence <path>", "a table of each cell's sentences, and of why it is empty or that it is derived")
    .option("--model <model>", "any tagger with the eight labels of Zhou et al.", ONCOLOGY_MODEL)
    .option("--registry <file>", "score the table against this one, which has the same columns or some of them")
    .option("--by <column>", "split that score by a column of the registry or of the notes, such as the hospital")
    .option("--json", "print that score as JSON")
    .action(run);
}

async function run(paths: string[], options: Options, command: Command): Promise<void> {
  const { out, evidence, by, json } = options;
  await checkOutputs(options, command);
  const registry = options.registry === undefined ? undefined : await registryAt(options.registry);
  const column = Object.keys(registry?.records[0]?.columns ?? {}).find((name) => by && fold(name) === fold(by));
  const cohort = await cohortAt(paths, column ? undefined : by);
  const stored = await modelAt(options.model, loadOptions().tagNames);
  const model = await openModel(stored, nodeResources(options.workers), { onProgress: report });
  const rows: PhenotypeRow[] = [];
  async function* found(): AsyncGenerator<PhenotypeRow> {
    for await (const row of phenotypeRows(model, cohort, {
      labelMap: parseLabelMap(options.map ?? []),
      onProgress: report,
    })) {
      rows.push(withEvidenceOf(registry?.fields ?? [], row));
      yield row;
    }
  }
  if (evidence) await write(evidence, evidenceTable(found()));
  else for await (const _ of found());
  await model.tagger.close();
  if (out) await write(out, patientsTable(rows));
  else if (!registry) await printAll(TABLE_WRITERS.csv(patientsTable(rows)));
  const empty = rows.filter(({ cells }) => FIELDS.every((field) => cells[field].basis === "none")).length;
  const patients = new Set(rows.map(({ patient }) => patient)).size;
  note(
    `${counted(patients, "patient")} in ${counted(rows.length, "row")}.${empty ? ` No breast cancer was found for ${counted(empty, "patient")}.` : ""}`,
  );
  if (!registry) return;
  const groups = new Map(rows.map(({ patient, group }) => [patient, group]));
  const groupOf = ({ patient, columns }: RegistryRecord): string =>
    (column ? columns[column].trim() : groups.get(patient)) ?? "";
  const score = scoreAgainstRegistry(rows, registry, by ? groupOf : undefined);
  warn(score.warnings);
  await (json ? printJson(score) : printRegistryScore(score, by));
}

async function checkOutputs({ out, evidence, registry, by, json }: Options, command: Command): Promise<void> {
  if (registry === undefined && (by || json)) {
    throw new InputError(`${by ? "--by" : "--json"} is for the score against a registry.`, "Name one with --registry.");
  }
  if (out && evidence && resolve(out) === resolve(evidence)) {
    throw new InputError("--out and --evidence name the same file.", "Give each its own.", { file: out });
  }
  for (const file of [out, evidence].filter((path) => path !== undefined)) {
    const extensions = Object.keys(TABLE_WRITERS).map((each) => `.${each}`);
    if (!tableFormatOf(file))
      throw new InputError("This names no kind of table.", `End it with ${listed(extensions, "or")}.`, { file });
    await destinationsOf(command).checkFile(file);
  }
}

/** Both tables name patients, and one quotes their notes. */
function write(path: string, table: OutputTable): Promise<void> {
  return save(path, TABLE_WRITERS[tableFormatOf(path) as TableFormat](table), { isPrivate: true });
}

/** One table is read a part at a time, and anything else whole. */
async function cohortAt(paths: string[], by?: string): Promise<Cohort> {
  const reading = loadOptions();
  const file = paths.length === 1 && !reading.metadata?.patient ? await singleFile(paths[0]) : undefined;
  const table = file && tableFormatOf(file[0]) ? await openTable(...file, reading) : undefined;
  const named = (names: string[]): string | undefined => {
    const name = by && names.find((each) => fold(each) === fold(by));
    if (!by || name) return name;
    throw new InputError(`There is no column ${quoted(by)} for --by.`, "Name one of the registry or of the notes.");
  };
  if (table?.layout.texts.length === 0) throw noNotes(table.path);
  if (table) {
    const { names } = table.layout;
    warn(table.warnings);
    return tableCohort(table, { onProgress: report }, by ? names.indexOf(named(names) as string) : undefined);
  }
  const { documents, unlabelled, origins } = await readCorpus(paths);
  const name = named([...(origins?.values() ?? [])].flatMap(({ fields = {} }) => Object.keys(fields))) ?? "";
  return cohortOf(
    [...documents, ...unlabelled].map((each) => ({ ...each, group: origins?.get(each.id)?.fields?.[name] })),
  );
}
