import type { Job, Results } from "../core/jobs.ts";
import { choice, type Parameters, type Settings, type SettingsOf, toggle } from "../core/parameters.ts";
import type { Corpus } from "../corpus/corpus.ts";
import type { VectorSource } from "../features/lexicons/vector-source.ts";
import type { Registry } from "../phenotypes/registry.ts";
import type { SiteCounts } from "../pipeline/site-counts.ts";
import type { EncoderSource } from "./encoders.ts";
import type { CorpusGenerator } from "./generators.ts";

export type Row = Record<string, string | number | boolean | null>;

/** What an exhibit shows, as JSON. It holds counts and scores, and never a document's text or id. */
export interface Findings {
  /** The exhibit's data. An exhibit may have further lists of rows, under other names. */
  rows: Row[];
  /** Computed sentences that help to read it. */
  notes: string[];
}

/** The jobs that an exhibit needs, and how their results become its findings. `reduce` copes with partial results. */
export interface Plan<F extends Findings = Findings> {
  jobs: Job[];
  reduce(results: Results): F;
  /** What the models ran on, where that is not plain WebAssembly SIMD. */
  backend?(results: Results): string | undefined;
}

/** The sizes that go into a flow chart. */
export interface QuantityFindings<Quantity extends string> extends Findings {
  rows: { quantity: Quantity; value: number }[];
}

/** The plan of an exhibit that needs no job. */
export function withoutJobs<F extends Findings>(findings: F): Plan<F> {
  return { jobs: [], reduce: () => findings };
}

/** The notes that apply. Each is written as `condition && "note"`. */
export function notesOf(...notes: (string | false | 0 | undefined)[]): string[] {
  return notes.flatMap((note) => note || []);
}

/** In a study of sites it has a name, and may be a site's counts with no documents. */
export interface StudyCorpus extends Corpus {
  name?: string;
  counts?: SiteCounts;
}

/** What a reader has brought, by the role that the study gives it. With no corpus, the study generates its own. */
export interface StudyInputs {
  corpora: Record<string, StudyCorpus | undefined>;
  vectors: Record<string, VectorSource | undefined>;
  encoders?: Record<string, EncoderSource | undefined>;
  /** Words to add to an encoder's vocabulary. */
  terms?: string[];
  registry?: Registry;
}

/** What every study works out from its inputs and settings before any job runs. */
export interface Setup {
  synthetic: boolean;
  /** A hash of the corpora. */
  corpusKey: string;
  /** What the preset left out, and whatever else qualifies every result. They are printed on each exhibit. */
  caveats: string[];
  /** For the terminal alone, as they may name documents. */
  warnings?: string[];
}

export interface Role {
  /** Also the name of its flag on the command line. */
  id: string;
  label: string;
  /** The data set that is read when the flag is not given. */
  default?: string;
}

export interface Study<P extends Parameters = Parameters, S extends Setup = Setup> {
  id: string;
  title: string;
  corpora: Role[];
  /** Set where it takes any number of named corpora, in place of one for each role. */
  hasSites?: boolean;
  /** Set where it has a synthetic corpus. */
  generator?: CorpusGenerator;
  vectors: Role[];
  /** For a study with transformers. The first is needed to run them, and the others replace a step. */
  encoders?: Role[];
  terms?: Role;
  /** A table of patients to score against. */
  registry?: Required<Role>;
  parameters: P;
  prepare(inputs: StudyInputs, settings: SettingsOf<P>): Promise<S>;
  /** The settings to go on with where there is no encoder. */
  withoutEncoder?(settings: Settings): Settings;
}

export const PRESET = choice(
  { label: "Size", help: "quick takes a subsample; paper has the paper's sizes, folds and runs" },
  { quick: "Quick subsample", paper: "Full size" },
  "quick",
);

export const STRICT_IOB2 = toggle(
  { label: "Strict IOB2", help: "drop an I- tag that continues no entity, where by default it opens one" },
  false,
);

export const FIT_TEST_WORDS = toggle(
  {
    label: "Fit to test words",
    help: "with a vector file, let the test documents' words shape its clusters and scaling too, which is transductive",
  },
  false,
);

export const FITTED_TO_TEST_WORDS =
  "Transductive: the words of the test documents took part in clustering and scaling your vectors.";

/** Enough decimals for any use, and few enough to keep stored results small. */
export function rounded(value: number | null = null): number | null {
  return value === null ? null : Number(value.toFixed(6)) + 0;
}
