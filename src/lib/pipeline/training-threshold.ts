// The threshold that training stores. The model's weights are the same with it as without.
import { messageOf } from "../core/errors.ts";
import { Random } from "../core/random.ts";
import { counted } from "../core/wording.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, sampleByLength, splitUnits } from "../corpus/splits.ts";
import { hasEntities } from "../models/development.ts";
import type { KindDescription, Trainer, TrainingContext, TrainRequest } from "../models/kind.ts";
import type { ProgressListener, Work } from "../models/progress.ts";
import { type Tagger, taggerOf } from "../models/tagger.ts";
import { TRAINING_RECALL } from "../redaction/options.ts";
import { microScores, type Scores } from "../scoring/counts.ts";
import { digestOf, type ModelCard, withoutTexts } from "./card.ts";
import { chooseThreshold } from "./choose-threshold.ts";
import type { StoredModel } from "./model.ts";
import { describeTarget } from "./threshold.ts";
import { type TokenScores, tokenScores } from "./token-scores.ts";

/** Of each part, which bounds the extra time on a large corpus. */
const MOST = { characters: 1_000_000, unlessFewerDocuments: 200 };
const FEWEST_DOCUMENTS = 10;

const STATUS = "Setting the threshold for redaction";

interface Plan {
  kind: KindDescription;
  trainer: Trainer;
  request: TrainRequest;
  /** The starting model's. */
  card?: ModelCard;
  recall?: number;
}

/** What a trained model is judged on. It is plain data, so that the thread which trained can end first. */
export interface HeldOut {
  dev: Document[];
  /** In place of development documents with entities. */
  scores?: TokenScores;
  recall?: number;
}

export async function heldOutOf(
  plan: Plan,
  setup: unknown,
  { resources, onProgress }: TrainingContext,
): Promise<HeldOut> {
  const { kind, request, recall } = plan;
  const { dev } = request;
  if (!kind.takesThreshold || hasEntities(sampled(dev))) return { dev, recall };
  const quiet = { resources, onProgress: () => onProgress({ status: STATUS }) };
  const scores = await halfScores(plan, setup, quiet).catch((error: unknown) => {
    onProgress({
      warning: { code: "no-threshold", message: `Half of the documents could not be held out. ${messageOf(error)}` },
    });
    return undefined;
  });
  return { dev, scores, recall };
}

/**
 * The model's card with a threshold, if enough is held out, and its strict micro scores on any development documents,
 * which are tagged once for both. `withTagger` is called only for those.
 */
export async function assess(
  { kind, card }: Pick<StoredModel, "kind" | "card">,
  { dev, scores, recall }: HeldOut,
  withTagger: <T>(use: (tagger: Tagger) => Promise<T>) => Promise<T>,
  work: Work & { onProgress: ProgressListener },
): Promise<{ card: ModelCard; dev?: Scores }> {
  const sample = kind.takesThreshold ? sampled(dev) : [];
  try {
    const tagged = dev.length ? await withTagger((tagger) => tagDevelopment(tagger, dev, sample, work)) : undefined;
    if (!kind.takesThreshold) return { card, dev: tagged?.dev };
    const held = hasEntities(sample) ? tagged?.scores : scores;
    const say = (value: string): unknown => work.onProgress({ fact: ["For redaction", value] });
    if (!held?.identifying.some(({ length }) => length)) {
      say("No threshold is stored, for want of held-out documents.");
      return { card, dev: tagged?.dev };
    }
    const { threshold, target } = chooseThreshold(held, recall ?? TRAINING_RECALL, recall === undefined);
    say(describeTarget(threshold, target));
    return {
      card: { ...card, threshold, target: { ...target, setOn: sample.map(digestOf).sort() } },
      dev: tagged?.dev,
    };
  } catch (error) {
    // The training is done, and is not lost for want of a score or a threshold.
    const fault = `The ${counted(dev.length, "development document")} could not be scored`;
    const message = `${fault}${kind.takesThreshold ? ", so no threshold is stored" : ""}. ${messageOf(error)}`;
    work.onProgress({ warning: { code: "unscored", message } });
    return { card };
  }
}

/** Only the sample is tagged with a score for every token. */
async function tagDevelopment(
  tagger: Tagger,
  dev: Document[],
  sample: Document[],
  work: Work,
): Promise<{ scores: TokenScores; dev: Scores }> {
  const inSample = new Set(sample);
  const rest = dev.filter((document) => !inSample.has(document));
  const found = await tagger.tag(sample, { ...work, threshold: 0 });
  const best = [...found.map((spans) => spans.filter(({ by }) => !by)), ...(await tagger.tag(rest, work))];
  const gold = [...sample, ...rest].map(({ spans }) => spans);
  return { scores: tokenScores(sample, found), dev: microScores(gold, best) };
}

function sampled(documents: readonly Document[]): Document[] {
  return sampleByLength(documents, MOST.characters, MOST.unlessFewerDocuments, new Random(1, "threshold"));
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
  const tagger = taggerOf(trainer.predictor(quick.model), MOST.characters);
  return tokenScores(unseen, await tagger.tag(unseen, { onProgress: context.onProgress, threshold: 0 }));
}
