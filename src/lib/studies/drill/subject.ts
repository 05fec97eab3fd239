import type { Job, Results } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { CoverageGroup } from "../../scoring/coverage.ts";
import type { Leaks } from "../../scoring/leaks.ts";
import type { Rule } from "../../scoring/matching.ts";
import type { Span } from "../../text/spans.ts";
import type { Trained } from "../portability/model-stages.ts";

/** Names a subject among those of one exhibit, by values that its rows hold: a type and a family, say. */
export type SubjectKey = (string | number)[];

/** What a view says of one of its numbers. It stays in the worker, so it may hold a reader's labels. */
export interface DrillTarget {
  of: SubjectKey;
  /** Anything that is no label, such as "(micro)", stands for all of them. */
  label?: string;
  /** The other side of a difference. */
  against?: SubjectKey;
  /** Set for a number that counts the identifying text which was left uncovered. */
  leaks?: boolean;
}

/** Some documents, with what one trained model found in them. */
export interface Tested {
  documents: Document[];
  /** Absent for a number that describes the corpus. */
  predicted?: Span[][];
  /** Trains the model again and gives its weights. Only a CRF has one. */
  crf?: Job<Pick<Trained, "model">>;
  /** The variant that a development set chose to represent its family. */
  representative?: string;
  /** What coverage is measured against. */
  train?: Document[];
  leaks?: Leaks;
}

/** One fold, run or training set. */
export interface SubjectPart {
  name: string;
  /** Equal for parts that are tested on the same documents. */
  sentences: string;
  jobs: Job[];
  read(results: Results): Tested;
}

/** A model and its test documents: what lies behind some of an exhibit's numbers. */
export interface Subject {
  of: SubjectKey;
  name: string;
  /** Those that its numbers count. */
  labels: string[];
  rules: Rule[];
  parts: SubjectPart[];
  /** What a part is called: "fold", "run". */
  unit: string;
  /** Whether the parts' counts are summed. Otherwise their scores are averaged. */
  isPooled: boolean;
  isNeural?: boolean;
  /** Set when its numbers count only the entities of these groups. */
  coverage?: CoverageGroup[];
}

/** The subject of numbers that count a corpus's own entities. */
export function corpusSubject(
  of: SubjectKey,
  name: string,
  labels: string[],
  sets: [name: string, documents: Document[]][],
): Subject {
  const parts = sets.map(([name, documents]) => ({ name, sentences: "", jobs: [], read: () => ({ documents }) }));
  return { of, name, labels, rules: [], parts, unit: "type", isPooled: true };
}
