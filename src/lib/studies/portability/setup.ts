import { ONCOLOGY_VERSION } from "../../../../synthetic-data/oncology/index.ts";
import { range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import { type Input, type Resource, resource } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { counted, listed, thousands } from "../../core/wording.ts";
import type { Split } from "../../corpus/corpus.ts";
import { DEFAULT_ENCODER } from "../../models/transformer/catalogue.ts";
import { type EncoderSource, offeredSource } from "../encoders.ts";
import type { Setup, Study, StudyInputs } from "../study.ts";
import {
  type GivenVectors,
  ownPool,
  planLexicons,
  readGivenVectors,
  type StudyLexicons,
  syntheticPool,
  type TextPool,
} from "./lexicons.ts";
import { type ModelFamily, needsEncoder, ROLES, type SiteRole } from "./models.ts";
import {
  PORTABILITY_PARAMETERS,
  type PortabilitySettings,
  SIZES,
  type Sizes,
  withoutTransformer,
} from "./parameters.ts";
import { permutationPools, type StringPool } from "./permutation.ts";
import {
  chooseCorpora,
  commonLabels,
  type PerSite,
  perSite,
  type SitePart,
  type StudySite,
  siteOf,
  wholeOf,
} from "./sites.ts";
import { identityOf, type Parts, splitSite, withoutTested } from "./splits.ts";
import { ONCOLOGY_TERMS } from "./terms.ts";

type SplitParts = Record<Split, SitePart>;

/** One split of both sites, which all models share so that their comparisons are paired. */
export interface PairedRun extends PerSite<SplitParts> {
  index: number;
}

export interface PortabilitySetup extends Setup {
  settings: PortabilitySettings;
  sizes: Sizes;
  labels: string[];
  families: ModelFamily[];
  sites: PerSite<StudySite>;
  runs: PairedRun[];
  pool: TextPool;
  givenVectors: GivenVectors;
  lexicons: StudyLexicons;
  encoders: StudyEncoders;
  /** [labels]: the strings that permutation draws from. */
  strings: Resource<StringPool[]>;
}

export const portabilityStudy: Study<typeof PORTABILITY_PARAMETERS, PortabilitySetup> = {
  id: "portability",
  title: "Does a model trained at one hospital work at another?",
  corpora: [
    { id: "source", label: "Annotated notes of the source site" },
    { id: "target", label: "Annotated notes of the target site" },
  ],
  generator: { name: "oncology", version: ONCOLOGY_VERSION, releases: { 1: "0.3.0" } },
  vectors: [
    { id: "glove", label: "Vectors in place of GloVe's" },
    { id: "skipgram", label: "Vectors in place of skip-gram's" },
  ],
  encoders: [
    { id: "encoder", label: "The pretrained encoder" },
    { id: "clinical-encoder", label: "A biomedical encoder, in place of the clinical one that is made here" },
  ],
  terms: { id: "terms", label: "Terms to add to the vocabulary, in place of our oncology list" },
  parameters: PORTABILITY_PARAMETERS,
  prepare: (inputs, settings) => prepare(inputs, settings, sizesFor(settings)),
  withoutEncoder: withoutTransformer,
};

function sizesFor({ preset, mostRuns, mostPieces }: PortabilitySettings): Sizes {
  const { runs, curveRuns, transformer } = SIZES[preset];
  const finePieces = perSite((role) => Math.min(transformer.finePieces[role], mostPieces));
  return {
    ...SIZES[preset],
    runs: Math.min(runs, mostRuns),
    curveRuns: Math.min(curveRuns, mostRuns),
    transformer: { ...transformer, finePieces },
  };
}

export async function prepare(
  inputs: StudyInputs,
  settings: PortabilitySettings,
  sizes: Sizes,
): Promise<PortabilitySetup> {
  const { seed } = settings;
  const caveats: string[] = [];
  const corpora = chooseCorpora(inputs, settings);
  const synthetic = corpora.source.letter !== undefined;
  const labels = commonLabels(corpora, caveats);
  const sites = perSite((role) => siteOf(corpora[role], labels, sizes.characters, settings));
  if (settings.preset === "quick") caveats.unshift(describeQuick(sites, sizes));
  caveats.push(...ROLES.flatMap((role) => describeGiven(role, sites[role])));

  const identities = perSite((role) => sites[role].documents.map(identityOf));
  const runs = planRuns(sites, identities, sizes.runs, seed, caveats);
  const givenVectors = await readGivenVectors(inputs, sites, settings, caveats);
  const tested = runs.flatMap((run) =>
    ROLES.flatMap((role) => run[role].test.positions.map((i) => identities[role][i])),
  );
  const own = synthetic ? undefined : ownPool(sites, new Set(tested), sizes, seed);
  const families = settings.models.split(",") as ModelFamily[];
  const adapts = settings.adapt && families.some(needsEncoder);
  if (own && (adapts || !(givenVectors.glove && givenVectors.skipgram))) {
    const learned = adapts ? "vectors and masked-LM stages" : "vectors";
    caveats.push(
      own.isTransductive
        ? `Transductive: too little text lies outside every run's test set, so ${learned} were learned from all of it, ` +
            "test documents included (without their labels). Unlabelled notes added to either corpus would avoid this."
        : `The ${learned} were learned from ${counted(own.documents, "text")} that no run tests on.`,
    );
  }
  const pool = own ?? syntheticPool(settings, sizes);
  return {
    synthetic,
    corpusKey: hashOf(ROLES.map((role) => wholeOf(sites[role]).input.key)),
    caveats,
    settings,
    sizes,
    labels,
    families,
    sites,
    runs,
    pool,
    givenVectors,
    lexicons: planLexicons(pool, givenVectors, sizes, settings),
    encoders: chooseEncoders(inputs),
    strings: resource(permutationPools(corpora.source.documents, corpora.target, labels)),
  };
}

function planRuns(
  sites: PerSite<StudySite>,
  identities: PerSite<string[]>,
  count: number,
  seed: number,
  caveats: string[],
): PairedRun[] {
  const size = (parts: PerSite<Parts>): number => ROLES.flatMap((role) => Object.values(parts[role]).flat()).length;
  let mostRemoved = 0;
  const runs = range(count).map((index): PairedRun => {
    const drawn = perSite((role) => {
      const { documents, given } = sites[role];
      // Beside a given test set, the development set is drawn once, so that the split is the same in every run.
      return splitSite(documents, role, given, new Random(seed, "split", role, given.includes("test") ? 0 : index));
    });
    const parts = withoutTested(drawn, identities);
    mostRemoved = Math.max(mostRemoved, size(drawn) - size(parts));
    return { index, ...perSite((role) => checkedParts(sites[role], role, parts[role])) };
  });
  const atSource = new Set(sites.source.corpus.documents.map(identityOf));
  const shared = sites.target.corpus.documents.filter((document) => atSource.has(identityOf(document))).length;
  if (shared) caveats.push(`Found in both corpora: ${counted(shared, "document")}.`);
  if (mostRemoved) {
    caveats.push(
      `Kept out of training because the same text is in a test set: up to ${counted(mostRemoved, "document")} a run.`,
    );
  }
  return runs;
}

function checkedParts(site: StudySite, role: SiteRole, { train, dev, test }: Parts): SplitParts {
  if (!train.length) {
    throw new InputError(
      `Every training document of the ${role} corpus is also in a test set, so none is left to train on.`,
      "Give two corpora of different documents, or larger ones.",
    );
  }
  return { train: site.part(train), dev: site.part(dev), test: site.part(test) };
}

function describeQuick(sites: PerSite<StudySite>, { runs, maxEpochs, tolerance, vectorClusters }: Sizes): string {
  const kept = ROLES.map((role) => {
    const { documents, corpus } = sites[role];
    return `${thousands(documents.length)} of ${thousands(corpus.documents.length)} ${role} documents`;
  });
  return (
    `Quick preset: ${listed(kept)}, ${counted(runs, "run")} in place of ${SIZES.paper.runs}, less unlabelled text, ${vectorClusters} ` +
    `vector clusters, at most ${maxEpochs} epochs, and CRFs stopped at a tolerance of ${tolerance} in place of ${SIZES.paper.tolerance}.`
  );
}

function describeGiven(role: SiteRole, { given }: StudySite): string[] {
  if (given.length === 2) return [`The ${role} keeps the split that came with it.`];
  return given.map((split) =>
    split === "test"
      ? `The ${role} keeps the test set that came with it; a development set was taken from its training documents.`
      : `The ${role} keeps the development set that came with it; test sets were drawn from its training documents.`,
  );
}

interface StudyEncoders {
  general: EncoderSource;
  /** A biomedical checkpoint that the reader brought, in place of the one that is made here. */
  clinical?: EncoderSource;
  terms: Input<readonly string[]>;
  hasOwnTerms: boolean;
}

function chooseEncoders({ encoders = {}, terms }: StudyInputs): StudyEncoders {
  return {
    general: encoders.encoder ?? offeredSource(DEFAULT_ENCODER),
    clinical: encoders["clinical-encoder"],
    terms: resource(terms ?? ONCOLOGY_TERMS),
    hasOwnTerms: terms !== undefined,
  };
}
