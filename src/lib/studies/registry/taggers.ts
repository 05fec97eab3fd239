// Three taggers that learn their labels from the same generated notes. No training depends on the reports that are scored.
import { oncologyCharts } from "../../../../synthetic-data/oncology/charts.ts";
import { type Input, type Job, job, resource } from "../../core/jobs.ts";
import { sum } from "../../core/math.ts";
import { counted, thousands } from "../../core/wording.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { characterCount } from "../../corpus/splits.ts";
import { type FamilyCode, featureSet } from "../../features/families.ts";
import { crfCost } from "../../models/costs.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import { fineTuningCost, maskedLmCost, transformerTaggingCost } from "../../models/transformer/costs.ts";
import { MASKED_LM_DEFAULTS, TRANSFORMER_DEFAULTS } from "../../models/transformer/training/settings.ts";
import { mended } from "../../phenotypes/note.ts";
import type { EncoderSource } from "../encoders.ts";
import { readingHints } from "../portability/costs.ts";
import { crfStage, predictStage } from "../portability/model-stages.ts";
import { ADDED_WORDS } from "../portability/models.ts";
import { type Adapted, TRANSFORMER_STAGES } from "../portability/transformer-stages.ts";
import type { Predictions } from "../predictions.ts";

export type TaggerId = "crf" | "transformer" | "masked-lm";

export interface TaggerJob {
  model: TaggerId;
  predictions: Job<Predictions>;
}

/** Generated patients, and word pieces for each stage. */
export const BUDGETS = {
  paper: { patients: 40, maskedLm: 400_000, fineTuning: 200_000 },
  quick: { patients: 8, maskedLm: 15_000, fineTuning: 50_000 },
};

interface Recipe {
  preset: keyof typeof BUDGETS;
  seed: number;
  encoder: EncoderSource;
  /** The texts for masked-LM training. */
  others: string[];
}

/** Those of the ready-made tagger, which need no lexicon. */
const FAMILIES: FamilyCode[] = ["NG", "PS", "WS"];

export function planTaggers(recipe: Recipe, reports: Document[]): TaggerJob[] {
  const { preset, seed, encoder, others } = recipe;
  const { patients, fineTuning: tokenBudget } = BUDGETS[preset];
  const notes = oncologyCharts({ seed, patients }).flatMap(({ documents }) => documents);
  const [labels, size, reportsSize] = [labelsOf(notes), characterCount(notes), characterCount(reports)];
  // With no development set, the last weights are kept.
  const data = { train: resource(notes), dev: resource<Document[]>([]) };
  const documents = resource<Document[]>(reports.map(({ text }, i) => ({ id: `${i}`, text: mended(text), spans: [] })));

  const crf = (): TaggerJob => {
    const hints = { title: "Training the CRF", transient: true, ...crfCost(FAMILIES, labels.length, size) };
    const trained = job(crfStage, { features: featureSet(FAMILIES), settings: CRF_DEFAULTS }, data, hints);
    const tagging = readingHints("Tagging the reports", reportsSize, 10);
    return { model: "crf", predictions: job(predictStage, { labels }, { trained, documents }, tagging) };
  };
  const transformer = (model: TaggerId, pretrained: Input<Adapted>): TaggerJob => {
    const settings = { ...TRANSFORMER_DEFAULTS, tokenBudget, emptyRatio: 1 };
    const hints = { title: "Fine-tuning", transient: true, ...fineTuningCost(encoder, size, tokenBudget) };
    const trained = job(TRANSFORMER_STAGES.fineTune, { labels, seed, settings }, { ...data, pretrained }, hints);
    const tagging = { title: "Tagging the reports", ...transformerTaggingCost(encoder, reportsSize) };
    return { model, predictions: job(TRANSFORMER_STAGES.tag, { labels }, { trained, documents }, tagging) };
  };
  const taggers = [crf(), transformer("transformer", encoder.input)];
  return others.length ? [...taggers, transformer("masked-lm", adapted(recipe))] : taggers;
}

function adapted({ preset, seed, encoder, others }: Recipe): Job<Adapted> {
  const tokenBudget = BUDGETS[preset].maskedLm;
  const cost = maskedLmCost(encoder, sum(others.map(({ length }) => length)), tokenBudget);
  return job(
    TRANSFORMER_STAGES.adapt,
    { words: ADDED_WORDS.frequent, seed, settings: { ...MASKED_LM_DEFAULTS, tokenBudget } },
    { from: encoder.input, text: resource(others.map((text) => ({ text }))) },
    { title: "Masked-LM training", ...cost },
  );
}

export function describeTaggers({ preset, encoder, others }: Recipe): string[] {
  const { patients, maskedLm, fineTuning } = BUDGETS[preset];
  return [
    `Every model learns its labels from the same generated notes, of ${counted(patients, "patient")}, and is trained once. ` +
      "So the CRF is not the ready-made tagger, which also learns from generated phrases of pathology reports. " +
      `The transformer is ${encoder.title}, fine-tuned on at most ${thousands(fineTuning)} word pieces.`,
    others.length
      ? `Masked-LM training adds up to ${ADDED_WORDS.frequent} frequent words, and then reads at most ${thousands(maskedLm)} ` +
        `word pieces of the ${counted(others.length, "report")} of patients who are not in the registry.`
      : "Masked-LM training is left out, as it needs reports of patients who are not in the registry.",
  ];
}
