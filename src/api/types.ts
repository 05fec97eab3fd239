// The package's declarations are made from this file and index.ts alone, so this one imports nothing.

/** A stretch of text, as `text.slice(start, end)` takes it: in UTF-16 code units, end exclusive. */
export interface Extent {
  start: number;
  end: number;
}

export interface Span extends Extent {
  label: string;
  /** The parts of a discontinuous entity, in order. `start` and `end` are then its outer extent. */
  fragments?: Extent[];
}

export interface Document {
  /** `score` pairs documents by it, or by order where one has none. */
  id?: string;
  text: string;
  spans: Span[];
  /** A patient's documents stay together when data are held out or resampled. */
  patient?: string;
  /** The kind of report, such as CT. */
  type?: string;
  split?: "train" | "dev" | "test";
}

/** Something that was mended or skipped. */
export interface Warning {
  /** A stable name for its kind, such as `offset-mismatch`. */
  code: string;
  message: string;
  file?: string;
  line?: number;
}

export interface Corpus {
  format: string;
  documents: (Document & { id: string })[];
  /** Texts that came without annotations. */
  unlabelled: (Document & { id: string })[];
  warnings: Warning[];
}

export interface LoadOptions {
  /** Rules for labels: `OLD=NEW` renames or merges, `OLD=` drops, and `*=NEW` takes all others. */
  map?: readonly string[];
  /** The layers to read, as `LAYER` or `LAYER.FEATURE` with commas between. */
  layer?: string;
  /** Whose annotations to read, where several people annotated. */
  annotator?: string;
}

export interface Logging {
  /** Hears what a command would write to standard error: progress, notes and warnings. */
  log?: (message: string) => void;
}

/** Each has the meaning and the default of the flag of `spanbook train`. */
export interface TrainOptions extends Logging {
  model?: "crf" | "bilstm" | "transformer";
  /** A CRF's feature families: `M4`, `M10`, or a list such as `NG,PS`. */
  features?: string;
  /** A CRF's L1 penalty. */
  c1?: number;
  /** A CRF's L2 penalty. */
  c2?: number;
  /** The most epochs of a neural model. */
  epochs?: number;
  /** A transformer's pretrained encoder: `small`, `minilm`, a hub id or a folder. */
  encoder?: string;
  /** Development data, which choose a neural model's epoch. */
  dev?: readonly Document[];
  /** Also train on documents whose `split` is `test`. */
  allSplits?: boolean;
  seed?: number;
}

declare const opaque: unique symbol;

/** What `train` and `openModel` give, for `tag`. */
export interface Model {
  readonly [opaque]: true;
}

export interface TrainedModel extends Model {
  /** The final value of what was minimised. */
  readonly loss: number;
  readonly parameters: number;
  /** A CRF's iterations, or a neural model's epochs. */
  readonly iterations: number;
}

export interface ScoreOptions extends Logging {
  lenient?: "overlap" | "i2b2" | "any-overlap";
  /** A strict match of a discontinuous span needs the same fragments. */
  fragments?: boolean;
  /** For the bootstrap. */
  seed?: number;
}

/** Null stands for a ratio with nothing to divide by. */
export interface Rates {
  precision: number | null;
  recall: number | null;
  f1: number | null;
  /** The 95% bootstrap interval of F1. */
  interval: [low: number, high: number] | null;
}

export interface Scores extends Rates {
  tp: number;
  fp: number;
  fn: number;
}

export interface RuleScores {
  rule: string;
  micro: Scores;
  macro: Rates;
  labels: Record<string, Scores>;
}

/** What `spanbook score --json` prints. */
export interface Report {
  strict: RuleScores;
  lenient: RuleScores;
}
