import { InputError } from "../../core/errors.ts";
import { type Input, type Job, job, type Resource, type Stage } from "../../core/jobs.ts";
import { characterCount } from "../../corpus/splits.ts";
import {
  isMadeFromVectors,
  LEXICON_VERSION,
  type LexiconSettings,
  learnLexicon,
} from "../../features/lexicons/learn.ts";
import type { LexiconKind, Lexicons } from "../../features/lexicons/lexicons.ts";
import { wordStream } from "../../features/lexicons/stream.ts";
import { vocabularyOf } from "../../features/lexicons/vector-source.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { lexiconCost } from "../../models/costs.ts";
import type { Segmentable } from "../../text/sentences.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";

type Lexicon<Kind extends LexiconKind = LexiconKind> = NonNullable<Lexicons[Kind]>;
/** The job, or the reader's file, that gives each lexicon. */
export type LexiconInputs = { [Kind in LexiconKind]: Input<Lexicon<Kind>> };

export const lexiconStage: Stage<
  { kind: LexiconKind; settings: LexiconSettings },
  { text?: Segmentable[]; vectors?: WordVectors },
  Lexicon
> = {
  name: "lexicon",
  version: [LEXICON_VERSION, TOKENISER_VERSION],
  run({ kind, settings }, { text = [], vectors }, { keys, memo, progress }) {
    const sources = {
      stream: () => memo("stream", keys.text, () => wordStream(text)),
      vectors: () => vectors as WordVectors,
    };
    return learnLexicon(kind, sources, settings, progress)[kind] as Lexicon;
  },
};

export const fittedVectorsStage: Stage<
  null,
  { vectors: WordVectors; text: Segmentable[]; more?: Segmentable[] },
  WordVectors
> = {
  name: "fitted-vectors",
  version: [1, TOKENISER_VERSION],
  run(_, { vectors, text, more = [] }) {
    const vocabulary = vocabularyOf([...text, ...more]);
    const fitted = vectors.words.flatMap((word, row) => (vocabulary.has(word) ? row : []));
    if (fitted.length) return { ...vectors, fitted };
    throw new InputError("No word of the training text has a vector in your file.", "Give vectors for its language.");
  },
};

/** A reader's vectors, of which only the words of these texts shape clusters, thresholds and scales. */
export function fittedTo(
  vectors: Input<WordVectors>,
  text: Input<Segmentable[]>,
  more?: Input<Segmentable[]>,
): Job<WordVectors> {
  const hints = { title: "Finding the training text's words", seconds: 0.3, transient: true };
  return job(fittedVectorsStage, null, { vectors, text, more }, hints);
}

const TITLES: Record<LexiconKind, string> = {
  brown: "Brown clusters",
  neighbours: "random indexing",
  vectors: "word vectors",
  clusters: "clusters of word vectors",
  signs: "signs of word vectors",
};

/** Jobs that learn each lexicon from `text`. Only those that another job takes as an input are ever run. */
export function lexiconJobs(
  text: Resource<Segmentable[]>,
  settings: LexiconSettings,
  given?: Input<WordVectors>,
): LexiconInputs {
  const characters = characterCount(text.value);
  const learn = <Kind extends LexiconKind>(kind: Kind, vectors?: Input<WordVectors>): Job<Lexicon<Kind>> =>
    job(lexiconStage, { kind, settings }, isMadeFromVectors(kind) ? { vectors } : { text }, {
      title: `Learning ${TITLES[kind]}`,
      ...lexiconCost(kind, characters, settings),
    }) as Job<Lexicon<Kind>>;
  const vectors = given ?? learn("vectors");
  return {
    brown: learn("brown"),
    neighbours: learn("neighbours"),
    vectors,
    clusters: learn("clusters", vectors),
    signs: learn("signs", vectors),
  };
}

/** The documents with nothing but their text, so that no label can reach a lexicon or its key. */
export function textOnly(documents: readonly Segmentable[]): Segmentable[] {
  return documents.map(({ text, sentences }) => (sentences ? { text, sentences } : { text }));
}
