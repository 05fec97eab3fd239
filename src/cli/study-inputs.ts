import { readFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import type { Cell } from "../lib/cells/cell.ts";
import { InputError } from "../lib/core/errors.ts";
import { duration, percent } from "../lib/core/wording.ts";
import { ENCODERS } from "../lib/models/transformer/catalogue.ts";
import { readTerms } from "../lib/models/transformer/terms.ts";
import type { Progress } from "../lib/runtime/pool.ts";
import type { Role, Study, StudyInputs } from "../lib/studies/study.ts";
import { status } from "../platform/node/log.ts";
import { vectorFile } from "../platform/node/models.ts";
import { type CommonOptions, collect } from "./options.ts";
import { readCorpus, registryAt } from "./reading.ts";
import { readSites } from "./sites.ts";

/** The flags that give a study its corpora. */
export const corpusFlags = ({ corpora, hasSites }: Study): string[] =>
  hasSites ? ["site"] : corpora.map(({ id }) => id);

/** A flag for each corpus, vector file, encoder and term list that a study takes, and that the command lacks. */
export function addInputFlags(command: Command, study: Study): void {
  if (study.hasSites) {
    const help = "a site's annotated notes, or the counts that score wrote for it; repeat it for each site";
    command.option("--site <NAME=PATH...>", help);
  }
  for (const { id, label, default: usual = "the synthetic corpus" } of study.corpora) {
    command.option(`--${id} <paths...>`, `${label.toLowerCase()}, in place of ${usual}`);
    if (study.corpora.length > 1) command.option(`--${id}-map <OLD=NEW>`, `like --map, for --${id} alone`, collect);
  }
  for (const { id, label } of study.vectors)
    command.option(`--${id} <file>`, `${label}: a GloVe, word2vec or fastText file`);
  for (const { id, label } of study.encoders ?? []) {
    if (command.options.some(({ long }) => long === `--${id}`)) continue;
    command.option(
      `--${id} <id-or-folder>`,
      `${label}: ${ENCODERS.map(({ key }) => key).join(", ")}, a hub id or a folder`,
    );
  }
  if (study.terms) command.option(`--${study.terms.id} <file>`, `${study.terms.label}: one a line`);
  const { registry } = study;
  if (registry) command.option(`--${registry.id} <file>`, `${registry.label}, in place of ${registry.default}`);
}

export function flagOf<T>(options: CommonOptions, name: string): T | undefined {
  return (options as unknown as Record<string, T>)[new Option(`--${name}`).attributeName()];
}

export async function readInputs(study: Study, options: CommonOptions): Promise<StudyInputs> {
  const flag = <T>(name: string): T | undefined => flagOf(options, name);
  if (study.hasSites) return { corpora: await readSites(flag("site") ?? [], options.map), vectors: {} };
  const given = ({ id }: Role): string[] | undefined => flag<string[]>(id);
  if (options.map && !study.corpora.some(given)) {
    throw new InputError(
      "--map applies to your own corpus, and none was given.",
      `Add --${study.corpora[0].id}, or leave it out.`,
    );
  }
  const inputs: StudyInputs = { corpora: {}, vectors: {} };
  for (const role of study.corpora) {
    const paths = given(role) ?? (role.default ? [role.default] : undefined);
    inputs.corpora[role.id] =
      paths && (await readCorpus(paths, [...(options.map ?? []), ...(flag<string[]>(`${role.id}-map`) ?? [])]));
  }
  for (const { id } of study.vectors) {
    const path = flag<string>(id);
    if (path) inputs.vectors[id] = vectorFile(path);
  }
  const terms = study.terms && flag<string>(study.terms.id);
  if (terms) inputs.terms = readTerms(await readFile(terms), terms);
  if (study.registry) inputs.registry = await registryAt(flag(study.registry.id) ?? study.registry.default);
  return inputs;
}

export function showProgress({ number }: Pick<Cell, "number">): (progress: Progress) => void {
  return ({ done, total, fraction, left, running }) =>
    status(
      `${number}: ${percent(fraction, 0)}, about ${duration(left)} left, ${done} of ${total} jobs. ${running.join("; ")}`,
    );
}
