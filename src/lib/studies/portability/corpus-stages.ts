// The stages that make and describe text. None of them trains a tagger.
import { ONCOLOGY_VERSION, oncologyPool, oncologySite } from "../../../../synthetic-data/oncology/index.ts";
import { range, tally } from "../../core/collections.ts";
import type { Stage } from "../../core/jobs.ts";
import { ratio } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { tokenKappa } from "../../corpus/agreement.ts";
import type { Document } from "../../corpus/corpus.ts";
import { nearDuplicateGroups, nearDuplicatesAcross } from "../../corpus/duplicates.ts";
import { type Profile, profileOf } from "../../corpus/profile.ts";
import { siteSimilarity } from "../../corpus/similarity.ts";
import { type WordVectors, wordFinder } from "../../features/lexicons/vectors.ts";
import { termTallies } from "../../scoring/coverage.ts";
import type { Estimate } from "../../stats/bootstrap.ts";
import type { Idf } from "../../stats/tfidf.ts";
import { type Segmentable, sentencesOf } from "../../text/sentences.ts";
import { TOKENISER_VERSION, wordsOf } from "../../text/tokens.ts";
import { textOnly } from "../stages/lexicon.ts";
import { similarityLead } from "./likeness.ts";
import { permute, type StringPool } from "./permutation.ts";

type Sites = { source: Document[]; target: Document[] };
type NoInputs = Record<string, never>;

const tokensOf = (documents: Segmentable[]): string[] =>
  documents.flatMap((document) => wordsOf(document.text, sentencesOf(document).flat()));

/** Both synthetic sites' unlabelled text. */
export const poolStage: Stage<{ seed: number; divergence: number; A: number; B: number }, NoInputs, Segmentable[]> = {
  name: "portability/pool",
  version: [1, ONCOLOGY_VERSION],
  run: ({ seed, divergence, A, B }, _, { memo }) => [
    ...memo("pool A", [seed, A], () => textOnly(oncologyPool({ site: "A", seed, documents: A }))),
    ...textOnly(oncologyPool({ site: "B", seed, divergence, documents: B })),
  ],
};

/** One synthetic site's share of that text. */
export const sitePoolStage: Stage<
  { site: "A" | "B"; seed: number; divergence?: number; documents: number },
  NoInputs,
  Segmentable[]
> = {
  name: "portability/site-pool",
  version: [1, ONCOLOGY_VERSION],
  run: (parameters) => textOnly(oncologyPool(parameters)),
};

/** Some of site B's documents as they read at another divergence. The patients and their records stay the same. */
export const divergedStage: Stage<{ seed: number; divergence: number; ids: string[] }, NoInputs, Document[]> = {
  name: "portability/diverged",
  version: [1, ONCOLOGY_VERSION],
  run({ seed, divergence, ids }, _, { memo }) {
    const documents = memo("site B", [seed, divergence], () => oncologySite({ site: "B", seed, divergence }).documents);
    return ids.flatMap((id) => documents.filter((document) => document.id === id));
  },
};

export const permuteStage: Stage<
  { seed: number; run: number },
  { documents: Document[]; pools: StringPool[] },
  Document[]
> = {
  name: "portability/permute",
  version: [1, TOKENISER_VERSION],
  run({ seed, run }, { documents, pools }) {
    const random = new Random(seed, "permutation", run);
    return documents.map((document) => permute(document, pools, random));
  },
};

export interface SiteProfile extends Profile {
  uniqueTokens: number;
  kappa: number | null;
  /** [labels] */
  mentions: number[];
  uniqueTerms: number[];
}

export const siteProfileStage: Stage<
  { labels: string[] },
  { documents: Document[]; second?: Document[] },
  SiteProfile
> = {
  name: "portability/profile",
  version: [1, TOKENISER_VERSION],
  run({ labels }, { documents, second }) {
    const mentions = tally(documents.flatMap(({ spans }) => spans.map(({ label }) => label)));
    const terms = tally([...termTallies(documents).values()].flatMap((each) => [...each.keys()]));
    return {
      ...profileOf(documents),
      uniqueTokens: new Set(tokensOf(documents)).size,
      kappa: second ? tokenKappa(documents, second) : null,
      mentions: labels.map((label) => mentions.get(label) ?? 0),
      uniqueTerms: labels.map((label) => terms.get(label) ?? 0),
    };
  },
};

export interface Similarities {
  overall: number | null;
  labels: (number | null)[];
}

export const similarityStage: Stage<{ labels: string[]; idf: Idf }, Sites, Similarities> = {
  name: "portability/similarity",
  version: [1, TOKENISER_VERSION],
  run({ labels, idf }, { source, target }) {
    const found = siteSimilarity(source, target, idf);
    return { overall: found.overall, labels: labels.map((label) => found.labels.get(label) ?? null) };
  },
};

export const similarityLeadStage: Stage<{ labels: string[]; idf: Idf; seed: number }, Sites, Estimate> = {
  name: "portability/similarity-lead",
  version: [1, TOKENISER_VERSION],
  run: ({ labels, idf, seed }, { source, target }) => similarityLead([source, target], labels, idf, seed),
};

/** How many documents have a near-duplicate in the other corpus, and in another part of their own site's split. */
export const duplicatesStage: Stage<
  { source: number[][]; target: number[][] },
  Sites,
  { acrossSites: number; acrossParts: number }
> = {
  name: "portability/duplicates",
  version: [1],
  run(parts, { source, target }) {
    const groups = nearDuplicateGroups([...source, ...target]);
    const after = (positions: number[]): number[] => positions.map((i) => source.length + i);
    return {
      acrossSites: nearDuplicatesAcross(groups, [range(source.length), after(range(target.length))]),
      acrossParts: nearDuplicatesAcross(groups, parts.source) + nearDuplicatesAcross(groups, parts.target.map(after)),
    };
  },
};

/** The share of tokens that have no vector. */
export const unknownStage: Stage<null, { documents: Document[]; vectors: WordVectors }, { share: number | null }> = {
  name: "portability/unknown",
  version: [1, TOKENISER_VERSION],
  run(_, { documents, vectors }, { keys, memo }) {
    const find = memo("finder", keys.vectors, () => wordFinder(vectors.words));
    const tokens = tokensOf(documents);
    return { share: ratio(tokens.filter((word) => find(word) < 0).length, tokens.length) };
  },
};
