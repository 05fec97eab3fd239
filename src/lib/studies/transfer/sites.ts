import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import type { Resource } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { counted, listed, quoted, someOf } from "../../core/wording.ts";
import { type Document, labelsOf, type Split, withDistinctSpans } from "../../corpus/corpus.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { groupShuffleSplit, sampleByLength, splitUnits } from "../../corpus/splits.ts";
import type { Texts } from "../../pipeline/holdout.ts";
import { readSiteCounts, type SiteCounts } from "../../pipeline/site-counts.ts";
import { givenParts } from "../portability/splits.ts";
import type { StudyCorpus, StudyInputs } from "../study.ts";
import { COUNTS_FORMAT, SITE_ROLES } from "./roles.ts";

export interface SiteTexts extends Texts {
  name: string;
}

/** A site that keeps its notes to itself. It is tested at, and trains nothing. */
export interface RemoteSite {
  name: string;
  counts: SiteCounts;
}

const NAME = /^[\p{L}\p{N}]\P{Cc}{0,29}$/u;

/** Needs only the names, so that a command can refuse them before it reads any file. */
export function checkSiteNames(names: readonly string[]): void {
  if (!names.length) throw new InputError("This study has no data of its own.", "Give it some sites.");
  if (names.length > SITE_ROLES.length) {
    const fault = `This study compares at most ${SITE_ROLES.length} sites, and it was given ${names.length}.`;
    throw new InputError(fault, "Merge some, or leave some out.");
  }
  const bad = names.find((name) => !NAME.test(name));
  if (bad !== undefined) {
    const remedy = "Start with a letter or a digit, and use at most 30 characters.";
    throw new InputError(`${quoted(bad)} cannot be a site's name.`, remedy);
  }
  const folded = names.map((name) => name.normalize().toLowerCase());
  const twice = names.find((_, i) => folded.indexOf(folded[i]) < i);
  if (twice !== undefined) {
    const remedy = "Give each site a name of its own, and put all the files of one site in one folder.";
    throw new InputError(`The site ${quoted(twice)} is given twice.`, remedy);
  }
}

/** Gives nothing unless the files are one file of counts. */
export async function countsSite(files: readonly SourceFile[]): Promise<StudyCorpus | undefined> {
  const counts = files.length === 1 ? await readSiteCounts(files[0]) : undefined;
  return counts && { format: COUNTS_FORMAT, documents: [], unlabelled: [], warnings: [], counts };
}

/** In the order of their roles, whichever was loaded first. A site that has no name goes by its role. */
export function givenSites({ corpora }: StudyInputs): (SiteTexts | RemoteSite)[] {
  const roles = Object.keys(corpora).sort();
  const given = roles.flatMap((role): (SiteTexts | RemoteSite)[] => {
    if (!corpora[role]) return [];
    const { name = role, counts, documents, unlabelled } = corpora[role];
    return [counts ? { name, counts } : { name, documents, unlabelled }];
  });
  checkSiteNames(given.map(({ name }) => name));
  if (given.some((site) => "documents" in site)) return given;
  throw new InputError("Every site is a file of counts, so there is nothing to train on.", "Add a site's notes.");
}

export function sharedLabels(sites: readonly SiteTexts[], caveats: string[]): string[] {
  const own = sites.map(({ documents }) => labelsOf(documents));
  const empty = sites.find((_, i) => !own[i].length);
  if (empty) throw new InputError(`${empty.name} has no entities.`, "Give annotated notes, or check the label map.");
  const common = own[0].filter((label) => own.every((labels) => labels.includes(label)));
  const rest = sites.flatMap(({ name }, i) => {
    const others = own[i].filter((label) => !common.includes(label));
    return others.length ? `${name} has ${someOf(others.map(quoted), 12)}` : [];
  });
  if (!common.length) {
    const remedy = "Map the labels that mean the same to one name, or leave a site out.";
    throw new InputError(`The sites have no label in common: ${rest.join("; ")}.`, remedy);
  }
  if (rest.length) caveats.push(`Labels that some site lacks are neither learned nor scored: ${rest.join("; ")}.`);
  return common;
}

/** Every document with its split and the shared labels alone. Without a given test set, a fifth of the patients is one. */
export function withTestSet(site: SiteTexts, labels: readonly string[], seed: number): SiteTexts {
  const given = givenParts(site.documents);
  const documents = site.documents.map(withDistinctSpans).map((document) => ({
    ...document,
    spans: document.spans.filter(({ label }) => labels.includes(label)),
    split: given.find((split) => split === document.split) ?? ("train" as Split),
  }));
  if (given.includes("test")) return { ...site, documents };
  const free = documents.filter(({ split }) => split === "train");
  const units = splitUnits(free, true);
  if (units.length < 2) {
    const unit = free[0].patient === undefined ? "distinct document" : "patient";
    throw new InputError(
      `${site.name} has ${counted(units.length, unit)} to divide into a training and a test set.`,
      "Give it at least 2; a few dozen make the scores worth reading.",
    );
  }
  for (const i of groupShuffleSplit(units, [4, 1], new Random(seed, "test"))[1]) free[i].split = "test";
  return { ...site, documents };
}

export function describeSplits(sites: readonly SiteTexts[]): string {
  const names = (isGiven: boolean): string =>
    listed(sites.flatMap((site) => (givenParts(site.documents).includes("test") === isGiven ? site.name : [])));
  const [kept, drawn] = [names(true), names(false)];
  return [
    ...(kept ? [`The given splits of ${kept} are kept.`] : []),
    ...(drawn ? [`At ${drawn}, a seeded fifth is held out for testing, by patient where one is known.`] : []),
  ].join(" ");
}

/** The characters that the quick preset keeps of a site. */
export const QUICK_CHARACTERS = { train: 200_000, dev: 30_000, test: 200_000, unlabelled: 200_000 };
const FEWEST_DOCUMENTS = 20;

export function subsample({ name, documents, unlabelled }: SiteTexts, seed: number): SiteTexts {
  const sample = (
    part: keyof typeof QUICK_CHARACTERS,
    of = documents.filter(({ split }) => split === part),
  ): Document[] => sampleByLength(of, QUICK_CHARACTERS[part], FEWEST_DOCUMENTS, new Random(seed, "subsample", part));
  const kept = [...sample("train"), ...sample("dev"), ...sample("test")];
  return { name, documents: kept, unlabelled: sample("unlabelled", unlabelled) };
}

/** Ids are left out of the key. No job reads them, and they follow from the names of files. */
export function documentsInput(documents: Document[]): Resource<Document[]> {
  const content = documents.map(({ text, sentences, spans, patient }) => ({ text, sentences, spans, patient }));
  return { key: hashOf(content), value: documents };
}
