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
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { lexiconCost } from "../../models/costs.ts";
import type { Segmentable } from "../../text/sentences.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";

type Lexicon = NonNullable<Lexicons[LexiconKind]>;
/** The job, or the reader's file, that gives each lexicon. */
export type LexiconInputs = { [Kind in LexiconKind]: Input<NonNullable<Lexicons[Kind]>> };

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
  const learn = <Kind extends LexiconKind>(
    kind: Kind,
    vectors?: Input<WordVectors>,
  ): Job<NonNullable<Lexicons[Kind]>> =>
    job(lexiconStage, { kind, settings }, isMadeFromVectors(kind) ? { vectors } : { text }, {
      title: `Learning ${TITLES[kind]}`,
      ...lexiconCost(kind, characters, settings),
    }) as Job<NonNullable<Lexicons[Kind]>>;
  const vectors = given ?? learn("vectors");
  return {
    brown: learn("brown"),
    neighbours: learn("neighbours"),
    vectors,
    clusters: learn("clusters", vectors),
    signs: learn("signs", vectors),
  };
}

/** The inputs for just these kinds, to be spread among a job's inputs. */
export function pickLexicons(all: LexiconInputs, kinds: readonly LexiconKind[]): Partial<LexiconInputs> {
  return Object.fromEntries(kinds.map((kind) => [kind, all[kind]]));
}

/** The documents with nothing but their text, so that no label can reach a lexicon or its key. */
export function textOnly(documents: readonly Segmentable[]): Segmentable[] {
  return documents.map(({ text, sentences }) => (sentences ? { text, sentences } : { text }));
}
