import { type Input, type Job, job, type Resource, resource } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { characterCount, sampleByLength } from "../../corpus/splits.ts";
import type { WordClusters } from "../../features/lexicons/kmeans.ts";
import { LEXICON_DEFAULTS, type LexiconSettings } from "../../features/lexicons/learn.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import type { Segmentable } from "../../text/sentences.ts";
import { lexiconCost } from "../costs.ts";
import { lexiconStage, textOnly } from "../stages/lexicon.ts";
import type { StudyInputs } from "../study.ts";
import { poolStage } from "./corpus-stages.ts";
import { ROLES, VECTOR_KINDS, type VectorKind } from "./models.ts";
import type { Sizes } from "./parameters.ts";
import type { PerSite, Site } from "./sites.ts";
import { identityOf } from "./splits.ts";

/** The text that vectors are learned from. */
export interface TextPool {
  input: Input<Segmentable[]>;
  documents: number;
  characters: number;
}

export type GivenVectors = Partial<Record<VectorKind, Resource<WordVectors>>>;

export interface StudyLexicons extends Record<VectorKind, Input<WordVectors>> {
  /** Of the skip-gram vectors, for M4. */
  clusters: Input<WordClusters>;
}

export function syntheticPool(seed: number, divergence: number, { pool }: Sizes): TextPool {
  const documents = pool.A + pool.B;
  const characters = 6700 * pool.A + 3600 * pool.B;
  const hints = { title: "Generating unlabelled text", seconds: 0.004 * documents, bytes: 20 * characters };
  const input = job(poolStage, { seed, divergence, ...pool }, {}, { ...hints, transient: true });
  return { input, documents, characters };
}

/** Text that no run tests on is enough for vectors when there is this much of it for each character of labelled text. */
const ENOUGH = 0.3;

/** Text that is in no run's test set, or where that is too little, all of it. `tested` holds `identityOf` each. */
export function ownPool(
  sites: PerSite<Site>,
  tested: Set<string>,
  { poolCharacters }: Sizes,
  seed: number,
): TextPool & { isTransductive: boolean } {
  const sample = (isAllowed: (document: Document, site: Site) => boolean): Document[] =>
    ROLES.flatMap((role) => {
      const { documents, unlabelled } = sites[role].corpus;
      const allowed = [...documents, ...unlabelled].filter((document) => isAllowed(document, sites[role]));
      return sampleByLength(allowed, poolCharacters, 0, new Random(seed, "pool", role));
    });
  const untested = sample(
    (document, { given }) =>
      !(document.split === "test" && given.includes("test")) && !tested.has(identityOf(document)),
  );
  const labelled = characterCount(sites.source.documents) + characterCount(sites.target.documents);
  const hasGivenTests = ROLES.every((role) => sites[role].given.includes("test"));
  const isTransductive = !hasGivenTests && characterCount(untested) < ENOUGH * labelled;
  const texts = textOnly(isTransductive ? sample(() => true) : untested);
  return { input: resource(texts), documents: texts.length, characters: characterCount(texts), isTransductive };
}

export async function readGivenVectors(
  { vectors }: StudyInputs,
  sites: PerSite<Site>,
  caveats: string[],
): Promise<GivenVectors> {
  const given: GivenVectors = {};
  for (const kind of Object.keys(VECTOR_KINDS) as VectorKind[]) {
    const read = await vectors[kind]?.(ROLES.flatMap((role) => sites[role].documents));
    if (!read) continue;
    given[kind] = resource(read);
    caveats.push(
      `The ${VECTOR_KINDS[kind]} vectors are those of your file: ${counted(read.words.length, "word")} in ${read.dimensions} ` +
        "dimensions. The words kept are those of both corpora, test documents included.",
    );
  }
  return given;
}

export function planLexicons(pool: TextPool, given: GivenVectors, sizes: Sizes, seed: number): StudyLexicons {
  const settings: LexiconSettings = { ...LEXICON_DEFAULTS, vectorClusters: sizes.vectorClusters, seed };
  const learn = (kind: VectorKind): Input<WordVectors> =>
    given[kind] ??
    (job(
      lexiconStage,
      { kind: "vectors", settings: { ...settings, objective: kind === "glove" ? "glove" : "skip-gram" } },
      { text: pool.input },
      { title: `Learning ${VECTOR_KINDS[kind]} vectors`, ...lexiconCost("vectors", pool.characters, settings) },
    ) as Job<WordVectors>);
  const skipgram = learn("skipgram");
  const clusters = job(
    lexiconStage,
    { kind: "clusters", settings },
    { vectors: skipgram },
    { title: "Clustering word vectors", ...lexiconCost("clusters", pool.characters, settings) },
  ) as Job<WordClusters>;
  return { glove: learn("glove"), skipgram, clusters };
}
