import type { Settings } from "../core/parameters.ts";
import { listed } from "../core/wording.ts";
import type { Corpus } from "../corpus/corpus.ts";
import { isPublic } from "../datasets/dataset.ts";
import { DATASETS, findDataset } from "../datasets/registry.ts";
import { DEFAULT_ENCODER, type OfferedEncoder, offeredEncoder } from "../models/transformer/catalogue.ts";
import { offeredSource } from "../studies/encoders.ts";
import { notesOf, type Study, type StudyInputs } from "../studies/study.ts";
import type { Exhibit } from "./exhibit.ts";

/** A public data set in one of a study's roles. */
interface EvidenceCorpus {
  role: string;
  /** Its name on the command line, without the @. */
  dataset: string;
  /** Label rules, as --map takes them. */
  map?: string[];
}

/** A body of evidence: data on which a study's results come with the site. Its snapshot holds counts, and no text. */
export interface Evidence {
  /** The value of `data` in the page's address. */
  id: string;
  /** It follows "on" in a sentence, and heads a column. */
  name: string;
  /** What its results do not show. It is printed under each exhibit. */
  caveat: string;
  /** With none, the study generates its own. */
  corpora: EvidenceCorpus[];
  /** Those of its snapshot that are not the defaults. The preset is always `paper`. */
  settings?: Settings;
  /** The key of the offered encoder that its snapshot was made with, if that is not the default. */
  encoder?: string;
  /** Its `run.json`, within snapshots/ both in a checkout and on the site. */
  snapshot: string;
}

export const SYNTHETIC = {
  id: "synthetic",
  name: "synthetic data",
  caveat: "Synthetic data show how the methods behave. They are no evidence about any hospital.",
  corpora: [],
} satisfies Omit<Evidence, "snapshot">;

export const isSynthetic = ({ corpora }: Pick<Evidence, "corpora">): boolean => corpora.length === 0;

/** Beside a snapshot of real text lie its models' predictions. */
export const predictionsFile = ({ snapshot }: Evidence): string => snapshot.replace(/json$/, "predictions.bin");

export const storedEncoder = ({ encoder = "" }: Evidence): OfferedEncoder => offeredEncoder(encoder) ?? DEFAULT_ENCODER;

/** What its snapshot was planned from: these corpora, its encoder without the weights, and nothing of a reader's. */
export function storedInputs(study: Study, evidence: Evidence, corpora: StudyInputs["corpora"]): StudyInputs {
  const [role] = study.encoders ?? [];
  return { corpora, vectors: {}, encoders: role && { [role.id]: offeredSource(storedEncoder(evidence)) } };
}

/** How an exhibit names the data sets among its corpora. With any files of the reader's, the data are theirs. */
export function dataNames(
  all: readonly Evidence[],
  corpora: Record<string, Pick<Corpus, "dataset"> | undefined>,
): Pick<Exhibit, "publicCorpus" | "datasets"> {
  const given = Object.values(corpora).flatMap((corpus) => (corpus ? [corpus.dataset] : []));
  const datasets = given.filter((name) => name !== undefined);
  if (!datasets.length) return {};
  if (datasets.length < given.length) return { datasets };
  const same = all.find(
    (each) => each.corpora.length === given.length && each.corpora.every((c) => corpora[c.role]?.dataset === c.dataset),
  );
  const titles = datasets.map(findDataset).map(({ title, split }) => (split ? `${title} (${split})` : title));
  return { datasets, publicCorpus: same?.name ?? (titles.length > 2 ? `${titles.length} data sets` : listed(titles)) };
}

/** What the data's results do not show, and who made the data. */
export function dataNotes(all: readonly Evidence[], { record, publicCorpus, datasets = [] }: Exhibit): string[] {
  // A record may name a data set that this release lacks.
  const known = DATASETS.filter(({ name }) => datasets.some((each) => each.split("/")[0] === name));
  return notesOf(
    (record.synthetic || !known.every(isPublic)) && SYNTHETIC.caveat,
    all.find(({ name }) => name === publicCorpus)?.caveat,
    ...known.filter(isPublic).map(({ title, credit, licence }) => `Credit for ${title}: ${credit} ${licence}`),
  );
}
