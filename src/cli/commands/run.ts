import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Command, Option } from "commander";
import type { Notebook } from "../../lib/cells/cell.ts";
import { type Exhibit, RUN_FORMAT, type StoredRun, sourceOf } from "../../lib/cells/exhibit.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { Presentation } from "../../lib/cells/present.ts";
import { Workbench } from "../../lib/cells/workbench.ts";
import { InputError } from "../../lib/core/errors.ts";
import { resolveSettings, type Settings } from "../../lib/core/parameters.ts";
import { duration, percent } from "../../lib/core/wording.ts";
import { MemoryCache } from "../../lib/runtime/cache.ts";
import { Pool, type Progress } from "../../lib/runtime/pool.ts";
import { readTerms } from "../../lib/studies/encoders.ts";
import { withoutTransformer } from "../../lib/studies/portability/parameters.ts";
import type { Role, Study, StudyInputs } from "../../lib/studies/study.ts";
import { DiskCache } from "../disk-cache.ts";
import { plain, print, readCorpus, save, status, vectorFile } from "../io.ts";
import { addCommand, addParameters, type CommonOptions, collect } from "../options.ts";
import { loadEncoders } from "../study-encoders.ts";
import { spawnThread } from "../threads.ts";

interface Options extends CommonOptions {
  out: string;
  only?: string[];
  cache?: string;
}

export function register(program: Command): void {
  const parent = program.command("run").description("regenerate a paper's tables and figures");
  for (const notebook of Object.values(NOTEBOOKS)) {
    const { study, cells } = notebook;
    const command = addCommand(parent, study.id, study.title).requiredOption("--out <folder>", "where the exhibits go");
    for (const { id, label } of study.corpora) {
      command.option(`--${id} <paths...>`, `${label.toLowerCase()}, in place of the synthetic corpus`);
      if (study.corpora.length > 1) command.option(`--${id}-map <OLD=NEW>`, `like --map, for --${id} alone`, collect);
    }
    for (const { id, label } of study.vectors)
      command.option(`--${id} <file>`, `${label}: a GloVe, word2vec or fastText file`);
    for (const { id, label } of study.encoders ?? [])
      command.option(`--${id} <id-or-folder>`, `${label}: small, minilm, a hub id or a folder`);
    if (study.terms) command.option(`--${study.terms.id} <file>`, `${study.terms.label}: one a line`);
    command
      .addOption(new Option("--only <exhibits...>", "run these alone").choices(cells.map(({ id }) => id)))
      .option(
        "--cache <folder>",
        "keep finished jobs here, so that a stopped run can go on; they hold words of the corpus",
      );
    addParameters(command, study.parameters).action((options) =>
      run(notebook, options, command.getOptionValueSource("models") === "default"),
    );
  }
}

function flagOf<T>(options: Options, name: string): T | undefined {
  return (options as unknown as Record<string, T>)[new Option(`--${name}`).attributeName()];
}

async function readInputs(study: Study, options: Options): Promise<StudyInputs> {
  const flag = <T>(name: string): T | undefined => flagOf(options, name);
  const given = ({ id }: Role): string[] | undefined => flag<string[]>(id);
  if (options.map && !study.corpora.some(given)) {
    throw new InputError(
      "--map applies to your own corpus, and none was given.",
      `Add --${study.corpora[0].id}, or leave it out.`,
    );
  }
  const inputs: StudyInputs = { corpora: {}, vectors: {} };
  for (const role of study.corpora) {
    const paths = given(role);
    inputs.corpora[role.id] =
      paths && (await readCorpus(paths, [...(options.map ?? []), ...(flag<string[]>(`${role.id}-map`) ?? [])]));
  }
  for (const { id } of study.vectors) {
    const path = flag<string>(id);
    if (path) inputs.vectors[id] = vectorFile(path);
  }
  const terms = study.terms && flag<string>(study.terms.id);
  if (terms) inputs.terms = readTerms(await readFile(terms), terms);
  return inputs;
}

async function run(notebook: Notebook, options: Options, hasDefaultModels: boolean): Promise<void> {
  const { study } = notebook;
  let settings = resolveSettings(study.parameters, options as unknown as Settings);
  const cells = notebook.cells.filter(({ id }) => options.only?.includes(id) ?? true);
  const pool = new Pool(spawnThread, options.workers, options.cache ? new DiskCache(options.cache) : new MemoryCache());
  const workbench = new Workbench(notebook, pool);
  const inputs = await readInputs(study, options);
  workbench.use(inputs);
  if (await workbench.needsEncoder(cells, settings)) {
    const encoders = await loadEncoders(study.encoders ?? [], (name) => flagOf(options, name), hasDefaultModels);
    if (encoders) workbench.use({ ...inputs, encoders });
    else settings = withoutTransformer(settings);
  }
  for (const caveat of (await workbench.setup(settings)).caveats) console.error(plain(caveat));
  await mkdir(options.out, { recursive: true });
  const seconds = (await workbench.estimate(cells, settings))[cells.length];
  console.error(`This should take about ${duration(seconds / options.workers)}.`);

  const stored: StoredRun = { ...RUN_FORMAT, study: notebook.study.id, exhibits: [] };
  try {
    for (const cell of cells) {
      const onProgress = ({ done, total, fraction, running }: Progress): void =>
        status(`${cell.number}: ${percent(fraction, 0)}, ${done} of ${total} jobs. ${running.join("; ")}`);
      const exhibit = await workbench.run(cell, settings, { onProgress });
      status("");
      stored.exhibits.push(exhibit);
      await saveExhibit(notebook, exhibit, options.out);
      await save(join(options.out, "run.json"), storedJson(stored));
      await print(`${cell.number}: ${join(options.out, cell.id)}.* (${duration(exhibit.record.seconds)})\n`);
    }
  } finally {
    status("");
    pool.close();
  }
}

async function saveExhibit(notebook: Notebook, exhibit: Exhibit, folder: string): Promise<void> {
  const presentation = new Presentation(notebook, exhibit, false);
  for (const [name, rows] of presentation.tables) await save(join(folder, `${name}.csv`), presentation.csv(rows));
  for (const format of ["svg", "tex", "md"] as const)
    await save(join(folder, `${exhibit.id}.${format}`), presentation.export(format));
  if (exhibit.id !== "claims") return;
  const { rows: claims, ...rest } = exhibit.findings;
  await save(
    join(folder, "claims.json"),
    `${JSON.stringify({ source: sourceOf(exhibit, false), claims, ...rest }, null, 2)}\n`,
  );
}

/** A line for each row, so that two runs can be compared with diff. */
function storedJson(run: StoredRun): string {
  return `${JSON.stringify(run).replace(/"(?:[^"\\]|\\.)*"|(?<=[[,])\{/g, (token) => (token === "{" ? "\n{" : token))}\n`;
}
