// The encoders that fine-tuning starts from: CancerBERT's recipe, repeated on a small public encoder.

import { type Input, type Job, job } from "../../core/jobs.ts";
import { listed, thousands } from "../../core/wording.ts";
import { maskedLmCost } from "../../models/transformer/costs.ts";
import { MASKED_LM_DEFAULTS } from "../../models/transformer/training/settings.ts";
import type { EncoderSource } from "../encoders.ts";
import type { Text } from "./lexicons.ts";
import { ADDED_WORDS, type Recipe, type SiteRole } from "./models.ts";
import type { PortabilitySetup } from "./setup.ts";
import { type Adapted, radiologyStage, TRANSFORMER_STAGES } from "./transformer-stages.ts";

/** The pretrained encoder that a recipe descends from. */
export function sourceOf({ encoders: { general, clinical } }: PortabilitySetup, recipe: Recipe): EncoderSource {
  return recipe === "general" ? general : (clinical ?? general);
}

const CHARACTERS_A_REPORT = 1300;

function radiologyText({ settings: { seed }, sizes }: PortabilitySetup): Text {
  const { radiologyReports: reports } = sizes.transformer;
  const hints = { title: "Generating radiology reports", seconds: 0.002 * reports, transient: true };
  return { input: job(radiologyStage, { seed, reports }, {}, hints), characters: CHARACTERS_A_REPORT * reports };
}

/** A recipe's encoder, as adapted to the text of one site. All runs share it. */
export function pretrained(setup: PortabilitySetup, recipe: Recipe, role: SiteRole): Input<Adapted> {
  const { encoders, sizes, settings, pool } = setup;
  if (recipe === "general") return encoders.general.input;
  if (recipe === "clinical" && encoders.clinical) return encoders.clinical.input;
  const isClinical = recipe === "clinical";
  const text = isClinical ? radiologyText(setup) : pool.sites[role];
  const { maskedLmPieces: tokenBudget, devPieces: devBudget } = sizes.transformer;
  const words = isClinical ? 0 : ADDED_WORDS[recipe];
  const parameters = { words, seed: settings.seed, settings: { ...MASKED_LM_DEFAULTS, tokenBudget, devBudget } };
  const from = pretrained(setup, isClinical ? "general" : "clinical", role);
  const inputs = { from, text: text.input, terms: recipe === "terms" ? encoders.terms : undefined };
  const title = `Masked-LM training ${isClinical ? "on radiology" : `at the ${role}, ${words} new words`}`;
  const cost = maskedLmCost(sourceOf(setup, recipe), text.characters, tokenBudget);
  return job(TRANSFORMER_STAGES.adapt, parameters, inputs, { title, ...cost }) as Job<Adapted>;
}

/** The encoder and the cuts, for every exhibit that has a transformer in it. */
export function describeTransformers({ encoders, sizes, settings }: PortabilitySetup): string {
  const { maskedLmPieces, finePieces, emptyRatio, devPieces } = sizes.transformer;
  const titles = [encoders.general, ...(encoders.clinical ? [encoders.clinical] : [])].map(({ title }) => title);
  const maskedLm = settings.adapt ? `end after ${thousands(maskedLmPieces)} word pieces` : "are left out";
  return (
    `Transformers: every layer of ${listed(titles)} is fine-tuned; they are not CancerBERT. To fit the time, masked-LM stages ` +
    `${maskedLm}, and fine-tuning ends after ${thousands(finePieces.source)} pieces at the source and ` +
    `${thousands(finePieces.target)} at the target. Each pass has at most ${emptyRatio} sentence without an entity for each with one, ` +
    `and ${thousands(devPieces)} pieces of development text are scored. Test sets are whole.`
  );
}
