// The package's declarations are made from the files that index.ts names, so this one imports nothing.

/** A stretch of text, as `text.slice(start, end)` takes it: in UTF-16 code units, end exclusive. */
export interface Extent {
  start: number;
  end: number;
}

export interface Span extends Extent {
  label: string;
  /** The parts of a discontinuous entity, in order. `start` and `end` are then its outer extent. */
  fragments?: Extent[];
  /** The model's probability for it, where `tag` was asked for scores and the model gives them. */
  score?: number;
  /** The members of a union that found it, such as `rules`, `crf` and `transformer`. */
  foundBy?: string[];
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
  /** Why `spans` may lack an annotation that the document's files hold. `redact` refuses such a one with `gold`. */
  incomplete?: string;
}

/** A span with its sentence, and the flags of the ConText algorithm, whose cues are English. */
export interface Mention extends Pick<Span, "label" | "start" | "end" | "score"> {
  document: string;
  patient?: string;
  text: string;
  sentence: string;
  negated: boolean;
  /** It is said of a member of the patient's family. */
  relative: boolean;
  hypothetical: boolean;
  historical: boolean;
}

export type Text = string | Omit<Document, "spans">;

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
  /** What numbers as tags stand for, in order from 0. */
  tagNames?: readonly string[];
  /** The columns or fields to read, where a file leaves that open. */
  tagColumn?: string;
  textColumn?: readonly string[];
  idColumn?: string;
  patientColumn?: string;
  /** Each is `files`, `none`, `folder[:N]`, `name[:N]` or `field:NAME`. */
  patientFrom?: string;
  typeFrom?: string;
  splitFrom?: string;
}

export interface Logging {
  /** Hears what a command would write to standard error: progress, notes and warnings. */
  log?: (message: string) => void;
}

interface Stoppable extends Logging {
  /** An `AbortSignal`. Training hears it between steps, so on the calling thread only `log` can set it off. */
  signal?: { readonly aborted: boolean };
}

export interface OpenOptions extends Logging {
  /** What a classifier's numbered classes, such as LABEL_0, stand for. */
  tagNames?: readonly string[];
  /** Runs a transformer in 8-bit integers, at a small cost in F1. */
  quantize?: boolean;
  /** The threads that train or run a transformer. */
  workers?: number;
}

export interface FindOptions extends Pick<OpenOptions, "workers"> {
  /** `thorough` adds a pretrained transformer, which is downloaded the first time. */
  level?: "fast" | "thorough";
  /** Terms that are no identifiers, as whole words in any case. */
  allow?: readonly string[];
  /** Terms that always are. They win over `allow`. */
  deny?: readonly string[];
}

export interface TagOptions extends Stoppable, FindOptions, Pick<LoadOptions, "map"> {
  /** Gives each span its `score`, if the model has any. */
  scores?: boolean;
}

/** Each has the meaning and the default of the flag of `spanbook train`. */
export interface TrainOptions extends Stoppable, Pick<OpenOptions, "workers"> {
  model?: "crf" | "bilstm" | "transformer" | "frozen";
  /** A model to train further. */
  from?: Model;
  /** A CRF's feature families: `M4`, `M10`, or a list such as `NG,PS`. */
  features?: string;
  stem?: boolean;
  shapeWithWord?: boolean;
  equalWindows?: boolean;
  /** A file of word vectors. */
  vectors?: string;
  /** A CRF's L1 penalty. */
  c1?: number;
  /** A CRF's L2 penalty. */
  c2?: number;
  /** The most epochs of a neural model. */
  epochs?: number;
  /** A transformer's pretrained encoder: `small`, `minilm`, `distilbert`, `bert-base`, a hub id or a folder. */
  encoder?: string;
  learningRate?: number;
  tokenBudget?: number;
  addWords?: number;
  /** A file with a term on each line. */
  terms?: string;
  maskedLm?: boolean;
  /** Development data. They are scored, and choose a neural model's epoch or a refined CRF's penalty. */
  dev?: readonly Document[];
  /** Also train on documents whose `split` is `test` or `dev`. */
  allSplits?: boolean;
  /** Where a transformer trains. "auto" takes a GPU if the `webgpu` package finds one and it is faster. */
  device?: "auto" | "cpu" | "gpu";
  /** A folder in which a transformer's training keeps its state. The same call goes on from there. */
  checkpoint?: string;
  /** The token recall for the threshold that the model stores, and `redact` applies. */
  recall?: number;
  seed?: number;
}

declare const opaque: unique symbol;

/** What `train` and `openModel` give, for `tag` and `redact`. */
export interface Model {
  readonly [opaque]: true;
}

export interface TrainedModel extends Model {
  /** The final value of what was minimised. */
  readonly loss: number;
  readonly parameters: number;
  /** A CRF's iterations, or a neural model's epochs. */
  readonly iterations: number;
  /** A refined CRF's penalty on moving from the old weights. */
  readonly penalty?: number;
  /** Strict micro scores on the development data. */
  readonly dev?: Omit<Scores, "interval">;
}

export interface ScoreOptions extends Logging {
  lenient?: "overlap" | "i2b2" | "any-overlap";
  /** A strict match of a discontinuous span needs the same fragments. */
  fragments?: boolean;
  /** For the bootstrap and the permutation test. */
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

export interface Comparison {
  a: string;
  b: string;
  /** The strict micro F1 of `a` less that of `b`. */
  difference: number | null;
  /** Its 95% paired bootstrap interval. */
  interval: [low: number, high: number] | null;
  /** Of a two-sided paired permutation test, after Holm's correction for the number of pairs. */
  p: number;
  uncorrectedP: number;
  /** Whether the test counted every swap, or drew 9,999. */
  exact: boolean;
  /** The better system, if `p` is under 0.05 and there are enough units. */
  ahead: string | null;
}

/** What `spanbook score --json` prints for several systems. */
export interface ComparisonReport {
  systems: (Report & { name: string })[];
  comparisons: Comparison[];
  /** What was resampled and swapped. Without `enough` of them, neither intervals nor tests can be trusted. */
  units: { kind: "patient" | "document"; count: number; enough: boolean };
}

/** Each has the meaning and the default of the flag of `spanbook redact`. */
export interface RedactOptions extends Stoppable, FindOptions, Pick<LoadOptions, "map"> {
  /** Without it, the default de-identifier. Of several, all that any finds is removed. */
  model?: Model | readonly Model[];
  /** Removes the documents' own spans, with no model. */
  gold?: boolean;
  style?: "placeholder" | "mask" | "surrogate";
  /** The secret behind surrogates, date shifts and pseudonyms. By default it is random. */
  key?: string;
  /** Rules of the form `LABEL=KIND`. */
  kind?: readonly string[];
  dateOrder?: "auto" | "dmy" | "mdy";
  otherMentions?: boolean;
  keepIds?: boolean;
  /** Leaves only the years of dates, "90+" for an age over 89, and random codes. Options that go against it are refused. */
  safeHarbor?: boolean;
  /** Asks for `report` in the result. */
  report?: boolean;
  /** In place of the model's own. 1 is none. */
  threshold?: number;
  /** The token recall for which `dev` sets the threshold. */
  recall?: number;
  dev?: readonly Document[];
  test?: readonly Document[];
}

export interface RedactedSpan extends Span {
  /** What it stands for, in the original text. */
  source: Extent;
  as: "placeholder" | "mask" | "surrogate" | "generalised" | "kept";
}

/** Null stands for a share of nothing. */
export interface LeakReport {
  documents: number;
  leakingDocuments: number;
  leakingShare: number | null;
  tokenRecall: number | null;
  entityRecall: number | null;
  precision: number | null;
}

export interface Redaction {
  /** In the order in which they were given. */
  documents: { id: string; text: string; spans: RedactedSpan[] }[];
  /** CSV from each pseudonym to the id that it stands for. Keep it apart from the documents. */
  idTable?: string;
  /** Where the output stands against HIPAA's Safe Harbor rule, in words. */
  standing: string;
  /** A page of HTML for a privacy officer. It holds no text of the notes. */
  report?: string;
  /** The one that was applied. */
  threshold?: number;
  /** Measured on `test`, or on half of `dev`. */
  leaks?: LeakReport;
  /** How `dev` set the threshold, and the leaks without it. */
  calibration?: {
    recall: number;
    threshold: number;
    /** The 95% lower bound on token recall. With a `shortfall` it is under `recall`, and the threshold is a cautious one. */
    target: { lowerBound: number; wordsLost: number; shortfall?: "size" | "words" | "model"; unitsNeeded?: number };
    developmentDocuments: number;
    leftOut: number;
    without: LeakReport;
  };
}

/** Each has the meaning and the default of the flag of `spanbook redact`. */
export interface TableOptions
  extends Omit<RedactOptions, "gold">,
    Pick<LoadOptions, "textColumn" | "idColumn" | "patientColumn"> {
  /** Columns to copy as they are, which would otherwise be left out. */
  keepColumn?: readonly string[];
  /** The file for the key to the pseudonyms. By default it lies beside the output. */
  idTable?: string;
}

export interface TableRedaction extends Omit<Redaction, "documents" | "idTable"> {
  rows: number;
  /** In the input's order. A `text` is redacted, an `id` replaced and a `date` shifted. */
  columns: { name: string; treatment: "text" | "id" | "date" | "kept" | "left out" }[];
  /** The notes, and their spans by kind and by what took their place. */
  counts: { documents: number; kinds: Partial<Record<string, Partial<Record<RedactedSpan["as"], number>>>> };
}

export interface PhenotypeOptions extends Stoppable, Pick<LoadOptions, "map"> {
  /** Any tagger with the labels of Zhou et al., in place of the ready-made one. */
  model?: Model;
}

export interface PhenotypeCell {
  value: string | null;
  /** A `derived` T comes from the size, and an N from the count of nodes. The last three say why a cell is empty. */
  basis: "stated" | "derived" | "corrected" | "conflict" | "pending" | "none";
  /** Each has the `value` as it was read there, and the `text` of its sentence. */
  evidence: {
    document: string;
    value: string;
    span: { start: number; end: number };
    sentence: { start: number; end: number };
    text: string;
  }[];
}

/** A patient's cancer on one side. A patient with none has one row of empty cells. */
export interface PhenotypeRow {
  patient: string;
  cells: Record<
    "laterality" | "histology" | "er" | "pr" | "her2" | "grade" | "size_mm" | "t" | "n" | "m" | "stage",
    PhenotypeCell
  >;
}
