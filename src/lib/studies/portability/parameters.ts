import { DEFAULT_DIVERGENCE, MAX_DIVERGENCE } from "../../../../synthetic-data/oncology/index.ts";
import { choice, quantity, SEED, type Settings, type SettingsOf, several, toggle } from "../../core/parameters.ts";
import { BILSTM_DEFAULTS } from "../../models/bilstm/model.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import { DEID_PARAMETERS } from "../deid/parameters.ts";
import { FIT_TEST_WORDS, PRESET } from "../study.ts";
import { CURVE_VARIANTS, MODEL_FAMILIES, type ModelFamily, needsEncoder, VARIANTS, type VariantId } from "./models.ts";

export const PORTABILITY_PARAMETERS = {
  preset: PRESET,
  seed: SEED,
  models: several(
    { label: "Models", help: "the model families to compare" },
    MODEL_FAMILIES,
    Object.keys(MODEL_FAMILIES),
  ),
  mostRuns: quantity(
    { label: "Most runs", help: "repeat each experiment at most this often, to save time" },
    { min: 1, max: 10, integer: true },
    10,
  ),
  adapt: toggle(
    {
      label: "Adapt the encoder",
      help: "also run the three transformers that first practise on clinical text, as CancerBERT did",
    },
    true,
  ),
  mostPieces: quantity(
    { label: "Most word pieces", help: "end each fine-tuning after at most this many, to save time" },
    { min: 100, max: 400_000, integer: true },
    400_000,
  ),
  swap: toggle({ label: "Swap the sites", help: "train at the target and move to the source" }, false),
  divergence: quantity(
    {
      label: "Divergence",
      help: "how differently synthetic site B writes: 0 is like A, 1 is calibrated to the paper",
      syntheticOnly: true,
    },
    { min: 0, max: MAX_DIVERGENCE },
    DEFAULT_DIVERGENCE,
  ),
  resplit: toggle({ label: "Split anew", help: "ignore the splits that came with your corpora" }, false),
  fitTestWords: FIT_TEST_WORDS,
  idf: choice(
    {
      label: "Word weights (IDF)",
      help: "how similarity weights rare words: standard is log(N/df); literal is log(N)/df, as the paper's words have it",
    },
    { standard: "log(N/df)", literal: "log(N)/df" },
    "standard",
  ),
  lenient: choice(
    { label: "Lenient rule", help: "when a predicted span counts as a lenient match" },
    { "any-overlap": "Any overlap", overlap: "Overlap, one to one", i2b2: "i2b2" },
    "any-overlap",
  ),
  ecrTest: choice(
    { label: "Test set", help: "the test set whose entities Figure 3 groups by familiarity" },
    { source: "The source's", target: "The target's", permuted: "With entities swapped" },
    "source",
  ),
  ecrSplitZero: toggle(
    { label: "Split the unfamiliar", help: "in Figure 3, part unseen strings from those seen under another label" },
    false,
  ),
  curveModel: choice(
    { label: "Model", help: "the model of the budget and divergence curves" },
    Object.fromEntries(CURVE_VARIANTS.map((id) => [id, VARIANTS[id].name])) as Record<VariantId, string>,
    "crf-m4",
  ),
  colours: DEID_PARAMETERS.colours,
};

export type PortabilitySettings = SettingsOf<typeof PORTABILITY_PARAMETERS>;

/** The settings to go on with where there is no encoder. */
export function withoutTransformer(settings: Settings): Settings {
  const { models, curveModel } = PORTABILITY_PARAMETERS;
  const others = (list: unknown): string =>
    String(list)
      .split(",")
      .filter((name) => !needsEncoder(name as ModelFamily))
      .join();
  return {
    ...settings,
    models: others(settings.models) || others(models.default),
    curveModel: VARIANTS[settings.curveModel as VariantId].recipe ? curveModel.default : settings.curveModel,
  };
}

export interface Sizes {
  runs: number;
  /** Runs of the budget and divergence curves. */
  curveRuns: number;
  divergences: number[];
  /** Labelled text kept of each corpus. */
  characters: number;
  /** Unlabelled text kept of each of a reader's corpora. */
  poolCharacters: number;
  /** Documents in the synthetic pools. A's are twice as long, so the sites give about as much text. */
  pool: { A: number; B: number };
  vectorClusters: number;
  tolerance: number;
  maxEpochs: number;
  /** Budgets are in word pieces, for each stage. */
  transformer: {
    radiologyReports: number;
    maskedLmPieces: number;
    finePieces: { source: number; target: number };
    devPieces: number;
    emptyRatio: number;
  };
}

export const SIZES: Record<PortabilitySettings["preset"], Sizes> = {
  paper: {
    runs: 10,
    curveRuns: 3,
    divergences: [0, 0.5, 1, 1.5, 2],
    characters: Infinity,
    poolCharacters: Infinity,
    pool: { A: 500, B: 1000 },
    vectorClusters: 1000,
    tolerance: CRF_DEFAULTS.tolerance,
    maxEpochs: BILSTM_DEFAULTS.maxEpochs,
    transformer: {
      radiologyReports: 2000,
      maskedLmPieces: 500_000,
      finePieces: { source: 400_000, target: 250_000 },
      devPieces: 20_000,
      emptyRatio: 1,
    },
  },
  quick: {
    runs: 2,
    curveRuns: 2,
    divergences: [0, 1, 2],
    characters: 200_000,
    poolCharacters: 400_000,
    pool: { A: 60, B: 120 },
    vectorClusters: 300,
    tolerance: 1e-2,
    maxEpochs: 4,
    transformer: {
      radiologyReports: 100,
      maskedLmPieces: 15_000,
      finePieces: { source: 50_000, target: 30_000 },
      devPieces: 3000,
      emptyRatio: 1,
    },
  },
};
