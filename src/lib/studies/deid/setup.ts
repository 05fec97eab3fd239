import {
  RADIOLOGY_LABELS,
  RADIOLOGY_VERSION,
  REPORT_COUNTS,
  radiologyPool,
  radiologyReports,
} from "../../../../synthetic-data/radiology/index.ts";
import { compareText, getOrCreate, groupBy, range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { type Resource, resource } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { counted, listed, thousands } from "../../core/wording.ts";
import { type Corpus, type Document, labelsOf, withDistinctEntities } from "../../corpus/corpus.ts";
import { characterCount, groupShuffleSplit, sampleByLength, splitUnits } from "../../corpus/splits.ts";
import { LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { fittedTo, type LexiconInputs, lexiconJobs, textOnly } from "../stages/lexicon.ts";
import { FITTED_TO_TEST_WORDS, type Setup, type Study, type StudyInputs } from "../study.ts";
import { DEID_PARAMETERS, type DeidSettings } from "./parameters.ts";

export const FOLDS = 5;
/** The group of all reports together, and the only one of a corpus without types. */
export const ALL = "ALL";
const UNTYPED = "(no type)";

const POOL_REPORTS = { paper: 10_000, quick: 1500 };
/** The most text that `quick` keeps, labelled and unlabelled, and the sizes of its lexicons. */
const QUICK = {
  characters: 1_000_000,
  poolCharacters: 1_500_000,
  lexicons: { brownClusters: 150, vectorClusters: 300 },
};

/** The reports of one type. */
export interface Group {
  name: string;
  documents: Resource<Document[]>;
  /** Each document's position in the whole corpus. */
  rows: number[];
  /** The sets of positions that a split keeps together. */
  units: number[][];
  /** Positions of the test documents of each fold. */
  folds: number[][];
}

export interface DeidSetup extends Setup {
  settings: DeidSettings;
  labels: string[];
  /** Every report, in the order that `Group.rows` counts. */
  all: Group;
  /** Every type that is asked for, whatever its size. */
  types: Group[];
  /** Those that are large enough for cross-validation. */
  groups: Group[];
  /** Those, and `all` where it is a different set. */
  groupsAndAll: Group[];
  byPatient: boolean;
  /** How many texts the lexicons are learned from. */
  lexiconTexts: number;
  /** The lexicons for a model that is tested on some of a group's documents. */
  lexiconsFor(group: Group, test: readonly number[]): LexiconInputs;
}

export const deidStudy: Study<typeof DEID_PARAMETERS, DeidSetup> = {
  id: "deid",
  title: "Which features de-identify a radiology report?",
  corpora: [{ id: "corpus", label: "Annotated notes" }],
  generator: { name: "radiology", version: RADIOLOGY_VERSION, releases: { 1: "0.3.0" } },
  vectors: [{ id: "vectors", label: "Word vectors for the two embedding families (WE, DWE)" }],
  parameters: DEID_PARAMETERS,
  prepare,
};

async function prepare({ corpora, vectors }: StudyInputs, settings: DeidSettings): Promise<DeidSetup> {
  const { seed, preset } = settings;
  const own = corpora.corpus && withDistinctEntities(corpora.corpus);
  const whole = own ?? syntheticCorpus(settings);
  const labels = own ? labelsOf(own.documents) : [...RADIOLOGY_LABELS];
  if (!labels.length) {
    throw new InputError(
      "The corpus has no entities, so there is nothing to learn.",
      "Load annotated notes, or check the label map.",
    );
  }
  const caveats: string[] = [];
  const { documents, unlabelled } = preset === "quick" ? subsample(whole, labels.length, seed, caveats) : whole;

  const hasPatients = documents.some(({ patient }) => patient !== undefined);
  const byPatient = hasPatients && (settings.folds === "patient" || (settings.folds === "auto" && own !== undefined));
  if (settings.folds === "patient" && !hasPatients)
    caveats.push("The corpus names no patients, so it is split by report.");
  const groupOf = (name: string, rows: number[]): Group => {
    const members = rows.map((row) => documents[row]);
    const units = splitUnits(members, byPatient);
    const folds = groupShuffleSplit(units, Array(FOLDS).fill(1), new Random(seed, "folds", name));
    return { name, documents: resource(members), rows, units, folds };
  };
  const all = groupOf(ALL, range(documents.length));
  const unitName = byPatient ? "patient" : "distinct document";
  if (all.units.length < FOLDS) {
    throw new InputError(
      `The corpus has ${counted(all.units.length, unitName)}, and five-fold cross-validation needs at least five.`,
      byPatient ? "Load more notes, or split by report." : "Load more notes.",
    );
  }

  const byType = groupBy(all.rows, (row) => documents[row].type ?? UNTYPED);
  const only = own || settings.type === "all" ? undefined : settings.type;
  const names = own ? [...byType.keys()].sort(compareText) : only ? [only] : Object.keys(REPORT_COUNTS);
  // A reader's type called ALL must not pass for the whole corpus.
  const types =
    byType.size === 1
      ? [all]
      : names.map((name) => groupOf(name === ALL ? `${name} (type)` : name, byType.get(name) ?? []));
  const large = types.filter(({ units }) => units.length >= FOLDS);
  const small = types.filter((type) => !large.includes(type)).map(({ name }) => name);
  if (small.length) caveats.push(`With fewer than five ${unitName}s, and so only counted in ${ALL}: ${listed(small)}.`);
  if (only) caveats.push(`Only ${only} reports were run.`);
  const groups = large.length ? large : [all];

  const { fitTestWords } = settings;
  const given = await vectors.vectors?.(fitTestWords ? documents : [...documents, ...unlabelled]);
  if (given) {
    caveats.push(`WE and DWE use your vector file, which has ${counted(given.words.length, "word")} of the corpus.`);
    if (fitTestWords) caveats.push(FITTED_TO_TEST_WORDS);
  }
  return {
    synthetic: !own,
    corpusKey: all.documents.key,
    caveats,
    settings,
    labels,
    all,
    types,
    groups,
    groupsAndAll: only || groups.includes(all) ? groups : [...groups, all],
    byPatient,
    ...planLexicons({ documents, unlabelled }, settings, given && resource(given), caveats),
  };
}

type Texts = Pick<Corpus, "documents" | "unlabelled">;

/** The last seed's are kept, since they take seconds to write and most changes of a setting leave them as they are. */
let written: { seed: number; documents: Document[]; pools: Map<number, Document[]> } | undefined;

function syntheticCorpus({ seed, preset }: DeidSettings): Texts {
  if (written?.seed !== seed) written = { seed, documents: radiologyReports({ seed }), pools: new Map() };
  const reports = POOL_REPORTS[preset];
  const unlabelled = getOrCreate(written.pools, reports, () => radiologyPool({ seed, reports }));
  return { documents: written.documents, unlabelled };
}

/** Each type gets an equal share of the text that `quick` has time for. */
function subsample({ documents, unlabelled }: Texts, labels: number, seed: number, caveats: string[]): Texts {
  // Training time grows with the square of the number of labels, and has doubled by about twelve.
  const characters = QUICK.characters / (1 + (labels / 12) ** 2);
  const types = [...groupBy(documents, ({ type }) => type)];
  const sample = types.flatMap(([type = "", members]) =>
    sampleByLength(members, characters / types.length, 2 * FOLDS, new Random(seed, "subsample", type)),
  );
  const { brownClusters, vectorClusters } = QUICK.lexicons;
  caveats.push(
    `Quick preset: ${thousands(sample.length)} of ${counted(documents.length, "document")}, and at most ` +
      `${brownClusters} Brown and ${vectorClusters} vector clusters.`,
  );
  return {
    documents: sample,
    unlabelled: sampleByLength(unlabelled, QUICK.poolCharacters, 0, new Random(seed, "pool")),
  };
}

/** Lexicons come from the unlabelled text alone if there is at least half as much of it as of labelled text. */
function planLexicons(
  { documents, unlabelled }: Texts,
  { seed, preset, lexiconsPerFold, fitTestWords }: DeidSettings,
  vectors: Resource<WordVectors> | undefined,
  caveats: string[],
): Pick<DeidSetup, "lexiconTexts" | "lexiconsFor"> {
  const settings = { ...LEXICON_DEFAULTS, ...(preset === "quick" ? QUICK.lexicons : {}), seed };
  const learnFrom = (texts: Document[]): LexiconInputs => {
    const text = resource(textOnly(texts));
    return lexiconJobs(text, settings, vectors && !fitTestWords ? fittedTo(vectors, text) : vectors);
  };
  // An export of all notes, given as unlabelled text, holds the annotated ones too.
  const labelled = new Set(documents.map(({ text }) => text));
  const pool = lexiconsPerFold ? unlabelled.filter(({ text }) => !labelled.has(text)) : unlabelled;
  const hasPool = 2 * characterCount(pool) >= characterCount(documents);
  const texts = hasPool ? pool : [...documents, ...unlabelled];
  if (hasPool || !lexiconsPerFold) {
    if (texts.some(({ text }) => labelled.has(text))) {
      caveats.push(
        "Transductive: with too little unlabelled text, clusters and vectors were learned from the corpus's own text, " +
          "test documents included (without their labels).",
      );
    }
    const shared = learnFrom(texts);
    return { lexiconTexts: texts.length, lexiconsFor: () => shared };
  }
  caveats.push("Clusters and vectors were learned anew for each fold, without its test documents.");
  const known = new WeakMap<readonly number[], LexiconInputs>();
  const lexiconsFor = (group: Group, test: readonly number[]): LexiconInputs =>
    getOrCreate(known, test, () => {
      const heldOut = new Set(test.map((position) => group.documents.value[position].text));
      return learnFrom(texts.filter(({ text }) => !heldOut.has(text)));
    });
  return { lexiconTexts: texts.length, lexiconsFor };
}
