import { type Input, type Job, job, type Resource, resource } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { characterCount, sampleByLength } from "../../corpus/splits.ts";
import type { WordClusters } from "../../features/lexicons/kmeans.ts";
import { LEXICON_DEFAULTS, type LexiconSettings } from "../../features/lexicons/learn.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { lexiconCost } from "../../models/costs.ts";
import type { Segmentable } from "../../text/sentences.ts";
import { fittedTo, lexiconStage, textOnly } from "../stages/lexicon.ts";
import { FITTED_TO_TEST_WORDS, type StudyInputs } from "../study.ts";
import { poolStage, sitePoolStage } from "./corpus-stages.ts";
import { ROLES, VECTOR_KINDS, type VectorKind } from "./models.ts";
import type { PortabilitySettings, Sizes } from "./parameters.ts";
import { type PerSite, perSite, type SitePart, type StudySite } from "./sites.ts";
import { identityOf } from "./splits.ts";

export interface Text {
  input: Input<Segmentable[]>;
  characters: number;
}

/** The text that vectors are learned from. An encoder is adapted to one site's share of it. */
export interface TextPool extends Text {
  documents: number;
  sites: PerSite<Text>;
}

export type GivenVectors = Partial<Record<VectorKind, Resource<WordVectors>>>;

type Training = PerSite<{ train: SitePart }>;

export interface StudyLexicons extends Record<VectorKind, Input<WordVectors>> {
  /** For a model that scales them. Those of a file are fitted to the words of a run's training documents. */
  fitted(kind: VectorKind, training: Training): Input<WordVectors>;
  /** Of the skip-gram vectors, for M4. */
  clusters(training: Training): Input<WordClusters>;
}

const CHARACTERS_A_DOCUMENT = { A: 6700, B: 3600 };

export function syntheticPool({ seed, divergence, swap }: PortabilitySettings, { pool }: Sizes): TextPool {
  const sites = perSite((role): Text => {
    const site = (role === "source") === swap ? "B" : "A";
    const parameters = { site, seed, documents: pool[site], ...(site === "B" && { divergence }) } as const;
    const hints = { title: `Generating unlabelled text of site ${site}`, seconds: 0.004 * pool[site], transient: true };
    return { input: job(sitePoolStage, parameters, {}, hints), characters: CHARACTERS_A_DOCUMENT[site] * pool[site] };
  });
  const documents = pool.A + pool.B;
  const characters = sites.source.characters + sites.target.characters;
  const hints = { title: "Generating unlabelled text", seconds: 0.004 * documents, bytes: 20 * characters };
  const input = job(poolStage, { seed, divergence, ...pool }, {}, { ...hints, transient: true });
  return { input, documents, characters, sites };
}

/** Text that no run tests on is enough for vectors when there is this much of it for each character of labelled text. */
const ENOUGH = 0.3;

/** Text that is in no run's test set, or where that is too little, all of it. `tested` holds `identityOf` each. */
export function ownPool(
  sites: PerSite<StudySite>,
  tested: Set<string>,
  { poolCharacters }: Sizes,
  seed: number,
): TextPool & { isTransductive: boolean } {
  const sample = (isAllowed: (document: Document, site: StudySite) => boolean): PerSite<Document[]> =>
    perSite((role) => {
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
  const isTransductive = !hasGivenTests && characterCount(Object.values(untested).flat()) < ENOUGH * labelled;
  const chosen = isTransductive ? sample(() => true) : untested;
  const textOf = (documents: Document[]): Text => ({
    input: resource(textOnly(documents)),
    characters: characterCount(documents),
  });
  const all = Object.values(chosen).flat();
  return { ...textOf(all), documents: all.length, sites: perSite((role) => textOf(chosen[role])), isTransductive };
}

export async function readGivenVectors(
  { vectors }: StudyInputs,
  sites: PerSite<StudySite>,
  { fitTestWords }: PortabilitySettings,
  caveats: string[],
): Promise<GivenVectors> {
  const given: GivenVectors = {};
  for (const kind of Object.keys(VECTOR_KINDS) as VectorKind[]) {
    const read = await vectors[kind]?.(ROLES.flatMap((role) => sites[role].documents));
    if (!read) continue;
    given[kind] = resource(read);
    caveats.push(
      `The ${VECTOR_KINDS[kind]} vectors are those of your file: ${counted(read.words.length, "word")} in ${read.dimensions} dimensions.`,
    );
  }
  if (fitTestWords && Object.keys(given).length) caveats.push(FITTED_TO_TEST_WORDS);
  return given;
}

export function planLexicons(
  pool: TextPool,
  given: GivenVectors,
  sizes: Sizes,
  { seed, fitTestWords }: PortabilitySettings,
): StudyLexicons {
  const settings: LexiconSettings = { ...LEXICON_DEFAULTS, vectorClusters: sizes.vectorClusters, seed };
  const learn = (kind: VectorKind): Input<WordVectors> => {
    const own = { ...settings, objective: kind === "glove" ? "glove" : "skip-gram" } as const;
    const hints = { title: `Learning ${VECTOR_KINDS[kind]} vectors`, ...lexiconCost("vectors", pool.characters, own) };
    return (
      given[kind] ??
      (job(lexiconStage, { kind: "vectors", settings: own }, { text: pool.input }, hints) as Job<WordVectors>)
    );
  };
  const vectors = { glove: learn("glove"), skipgram: learn("skipgram") };
  const fitted: StudyLexicons["fitted"] = (kind, { source, target }) =>
    given[kind] && !fitTestWords ? fittedTo(vectors[kind], source.train.input, target.train.input) : vectors[kind];
  const clusters: StudyLexicons["clusters"] = (training) =>
    job(
      lexiconStage,
      { kind: "clusters", settings },
      { vectors: fitted("skipgram", training) },
      { title: "Clustering word vectors", ...lexiconCost("clusters", pool.characters, settings) },
    ) as Job<WordClusters>;
  return { ...vectors, fitted, clusters };
}
