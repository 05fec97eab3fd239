// The threshold that training stores. The model's weights are the same with it as without.
import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, sampleByLength, splitUnits } from "../corpus/splits.ts";
import { hasEntities } from "../models/development.ts";
import type { Trainer, TrainingContext, TrainRequest } from "../models/kind.ts";
import { type Tagger, taggerOf } from "../models/tagger.ts";
import { TRAINING_RECALL } from "../redaction/options.ts";
import { digestOf, type ModelCard, withoutTexts } from "./card.ts";
import { chooseThreshold } from "./choose-threshold.ts";
import { openModel, type StoredModel } from "./model.ts";
import { describeTarget } from "./threshold.ts";
import { type TokenScores, tokenScores } from "./token-scores.ts";

/** Of each part, which bounds the extra time on a large corpus. */
const MOST = { characters: 1_000_000, unlessFewerDocuments: 200 };
const FEWEST_DOCUMENTS = 10;

interface Plan {
  trainer: Trainer;
  request: TrainRequest;
  /** The starting model's. */
  card?: ModelCard;
  recall?: number;
}

/** The model's card with a threshold, or as it is where there is too little to hold out. */
export async function cardWithThreshold(
  plan: Plan,
  model: StoredModel,
  setup: unknown,
  context: TrainingContext,
): Promise<ModelCard> {
  const { card, kind } = model;
  if (!kind.takesThreshold) return card;
  const status = "Setting the threshold for redaction";
  const quiet = { ...context, onProgress: () => context.onProgress({ status }) };
  const dev = sampled(plan.request.dev);
  const scores = hasEntities(dev)
    ? await scoresOn(dev, (await openModel(model, context.resources, quiet)).tagger, quiet)
    : await halfScores(plan, setup, quiet);
  const say = (value: string): unknown => context.onProgress({ fact: ["For redaction", value] });
  if (!scores?.identifying.some(({ length }) => length)) {
    say("No threshold is stored, for want of held-out documents.");
    return card;
  }
  const { threshold, target } = chooseThreshold(scores, plan.recall ?? TRAINING_RECALL, plan.recall === undefined);
  say(describeTarget(threshold, target));
  return { ...card, threshold, target: { ...target, setOn: dev.map(digestOf).sort() } };
}

function sampled(documents: readonly Document[]): Document[] {
  return sampleByLength(documents, MOST.characters, MOST.unlessFewerDocuments, new Random(1, "threshold"));
}

async function scoresOn(documents: Document[], tagger: Tagger, { onProgress }: TrainingContext): Promise<TokenScores> {
  return tokenScores(
    documents,
    await tagger.tag(documents, { onProgress, threshold: 0 }).finally(() => tagger.close()),
  );
}

/** A quick fit on half of the patients scores the others. It is weaker than the model, so the threshold errs low. */
async function halfScores(plan: Plan, setup: unknown, context: TrainingContext): Promise<TokenScores | undefined> {
  const { trainer, request, card } = plan;
  if (!trainer.quickSetup || !trainer.predictor || request.train.length < FEWEST_DOCUMENTS) return undefined;
  const units = splitUnits(request.train, true);
  const [train, others] = groupShuffleSplit(units, [1, 1], new Random(request.seed, "threshold")).map((half) =>
    sampled(half.map((i) => request.train[i])),
  );
  const unseen = withoutTexts(others, card?.trainedOn ?? []);
  if (!hasEntities(train) || !hasEntities(unseen)) return undefined;
  const quick = await trainer.fit(trainer.quickSetup(setup), { train, dev: [], from: request.from }, context);
  return scoresOn(unseen, taggerOf(trainer.predictor(quick.model), MOST.characters), context);
}
