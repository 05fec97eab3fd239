import { ONCOLOGY_LABELS, oncologySite } from "../../../../synthetic-data/oncology/index.ts";
import { groupBy } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import type { Input, Resource } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { wordsFor } from "../../core/remedies.ts";
import { listed } from "../../core/wording.ts";
import { type Corpus, type Document, labelsOf, type Split, withDistinctEntities } from "../../corpus/corpus.ts";
import { characterCount, sampleByLength } from "../../corpus/splits.ts";
import type { Span } from "../../text/spans.ts";
import type { StudyInputs } from "../study.ts";
import { ROLES, type SiteRole } from "./models.ts";
import type { PortabilitySettings } from "./parameters.ts";
import { givenParts } from "./splits.ts";

export type PerSite<T> = Record<SiteRole, T>;

export function perSite<T>(make: (role: SiteRole) => T): PerSite<T> {
  return { source: make("source"), target: make("target") };
}

/** A corpus as it came. Only a synthetic one has a letter, a second annotator and a list of its noise. */
export interface SiteCorpus extends Pick<Corpus, "documents" | "unlabelled"> {
  letter?: "A" | "B";
  secondAnnotator?: Document[];
  noise?: Map<string, Span[]>;
}

/** Some of a site's documents. */
export interface SitePart {
  positions: number[];
  characters: number;
  input: Input<Document[]>;
}

export interface StudySite {
  corpus: SiteCorpus;
  /** Those that the preset keeps, with the common labels alone. */
  documents: Document[];
  /** The parts of a split that came with the data and are kept. */
  given: Split[];
  part(positions: number[]): SitePart;
}

export function chooseCorpora({ corpora }: StudyInputs, settings: PortabilitySettings): PerSite<SiteCorpus> {
  const [source, target] = ROLES.map((role) => corpora[role] && withDistinctEntities(corpora[role]));
  if (!source !== !target) {
    const [have, lack] = source ? ROLES : ROLES.toReversed();
    throw new InputError(
      `There is a ${have} corpus and no ${lack} corpus, and this study moves models from one to the other.`,
      `Give a ${lack} corpus too, or neither, to use the synthetic sites.`,
    );
  }
  const generated = (letter: "A" | "B"): SiteCorpus => ({
    letter,
    unlabelled: [],
    ...oncologySite({ site: letter, seed: settings.seed, divergence: settings.divergence }),
  });
  const [first, second] = [source ?? generated("A"), target ?? generated("B")];
  return settings.swap ? { source: second, target: first } : { source: first, target: second };
}

const MOST_NAMED = 12;

function named(labels: string[]): string {
  const shown = labels.slice(0, MOST_NAMED).map((label) => `"${label}"`);
  return listed(labels.length > MOST_NAMED ? [...shown, `${labels.length - MOST_NAMED} more`] : shown) || "none";
}

export function commonLabels(corpora: PerSite<SiteCorpus>, caveats: string[]): string[] {
  if (corpora.source.letter) return [...ONCOLOGY_LABELS];
  const own = perSite((role) => labelsOf(corpora[role].documents));
  const common = own.source.filter((label) => own.target.includes(label));
  if (!common.length) {
    throw new InputError(
      `The two corpora have no label in common: the source has ${named(own.source)}, and the target has ${named(own.target)}.`,
      `Map the labels of one to those of the other, with ${wordsFor("mapSites")}.`,
    );
  }
  for (const role of ROLES) {
    const others = own[role].filter((label) => !common.includes(label));
    if (others.length) caveats.push(`Labels of the ${role} alone, neither learned nor scored: ${named(others)}.`);
  }
  return common;
}

/** The fewest documents that a subsample keeps of each part of a split. */
const FEWEST = 10;

export function siteOf(
  corpus: SiteCorpus,
  labels: string[],
  characters: number,
  { seed, resplit }: PortabilitySettings,
): StudySite {
  const given = resplit ? [] : givenParts(corpus.documents);
  const share = characters / Math.max(1, characterCount(corpus.documents));
  const strata = [...groupBy(corpus.documents, ({ split }) => given.find((part) => part === split) ?? "train")];
  const sample = strata.flatMap(([split, members]) =>
    sampleByLength(members, share * characterCount(members) || Infinity, FEWEST, new Random(seed, "subsample", split)),
  );
  const documents = sample.map((document) => ({
    ...document,
    spans: document.spans.filter(({ label }) => labels.includes(label)),
  }));
  // Each document is hashed once, however many parts it is in.
  const hashes = documents.map(hashOf);
  const part = (positions: number[]): SitePart => {
    const value = positions.map((i) => documents[i]);
    const input: Resource<Document[]> = { key: hashOf(positions.map((i) => hashes[i])), value };
    return { positions, characters: characterCount(value), input };
  };
  return { corpus, documents, given, part };
}

export function wholeOf(site: StudySite): SitePart {
  return site.part([...site.documents.keys()]);
}

/** Both corpora whole, for a job that reads the two. */
export function bothWhole(sites: PerSite<StudySite>): { inputs: PerSite<Input<Document[]>>; characters: number } {
  const { source, target } = perSite((role) => wholeOf(sites[role]));
  return { inputs: { source: source.input, target: target.input }, characters: source.characters + target.characters };
}
