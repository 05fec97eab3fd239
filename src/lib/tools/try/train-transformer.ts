import { counted, decimal, duration, percent, thousands } from "../../core/wording.ts";
import type { Time } from "../../models/costs.ts";
import type { Encoder, TransformerModel } from "../../models/transformer/encoder.ts";
import { type PickedEncoder, pickedEncoder } from "../../models/transformer/picked.ts";
import {
  type BackendChoice,
  type BackendFactory,
  continueMaskedLm,
  extendVocabulary,
  fastestBackend,
  fineTune,
  frequentMissingWords,
  missingTerms,
  type Step,
  wasmBackend,
  webgpuBackend,
} from "../../models/transformer/training/index.ts";
import { ONCOLOGY_TERMS } from "../../studies/portability/terms.ts";
import { wordPiecesHtml } from "../../views/word-pieces.ts";
import { transformerSteps } from "./forecast.ts";
import type { Listener, TrainingJob } from "./job.ts";
import { NEW_WORDS } from "./parameters.ts";

/** Steps before the pace is steady enough to tell the time by. */
const SETTLED = 5;

/** Fine-tunes every layer, after as much of CancerBERT's recipe as the settings ask for. */
export async function tunedTransformer(
  job: TrainingJob,
  from: TransformerModel | undefined,
  tell: Listener,
  foretell: (steps: Time[]) => unknown,
): Promise<TransformerModel> {
  const { train, dev, settings } = job;
  const general = from?.encoder ?? (await pickedEncoder(job.encoder as PickedEncoder));
  foretell(transformerSteps(job, general));
  tell({ fact: ["Encoder", `${general.name}; all ${counted(general.config.layers, "layer")} are trained`] });
  const backend = await chosenBackend(general, job, tell);
  const encoder = from ? undefined : await pretrained(extended(general, job, tell), job, backend, tell);
  const scores: string[] = [];
  const { model, cuts } = await fineTune({
    ...{ encoder, from, train, dev, backend, seed: settings.seed },
    settings: {
      epochs: settings.epochs || undefined,
      learningRate: settings.learningRate || undefined,
      tokenBudget: settings.tokenBudget || undefined,
    },
    onStep: stepReporter("Fine-tuning", tell),
    onEpoch(_epoch, _loss, devF1) {
      if (devF1 === null) return;
      scores.push(decimal(devF1));
      tell({ fact: ["F1 by epoch", scores.join(", ")] });
    },
  });
  if (cuts.budgetReached) {
    const seen = percent(cuts.windowsSeen / cuts.windows, 0);
    tell({ fact: ["Token budget", `reached after ${thousands(cuts.piecesTrained)} pieces, ${seen} of the text seen`] });
  }
  return model;
}

async function chosenBackend({ config }: Encoder, { settings }: TrainingJob, tell: Listener): Promise<BackendFactory> {
  if (settings.device !== "auto") {
    tell({ status: "Preparing to train", fact: ["Back end", `${settings.device}, as chosen`] });
    return settings.device === "wasm" ? wasmBackend : webgpuBackend;
  }
  tell({ status: "Timing a few steps on each back end" });
  const choice = await fastestBackend(config, () => performance.now());
  tell({ status: "Preparing to train", fact: ["Back end", describeChoice(choice)] });
  return choice.backend;
}

function describeChoice({ name, timings, failures }: BackendChoice): string {
  const times = timings.map((timing) => `${thousands(Math.max(1, timing.time))} ms on ${timing.name}`);
  // A failure's remedy has been followed already, so only its reason is given.
  const reasons = failures.map(
    (failure) => `The other could not be used: ${/\((.*)\)/.exec(failure)?.[1] ?? failure}.`,
  );
  return [`${name}. A trial step took ${times.join(" and ")}.`, ...reasons].join(" ");
}

function extended(encoder: Encoder, { settings, train, unlabelled, terms }: TrainingJob, tell: Listener): Encoder {
  if (settings.vocabulary === "none") return encoder;
  const words =
    settings.vocabulary === "frequency"
      ? frequentMissingWords(encoder, [...train, ...unlabelled], NEW_WORDS.frequency)
      : missingTerms(encoder, terms.length ? terms : ONCOLOGY_TERMS, NEW_WORDS.terms);
  const result = extendVocabulary(encoder, words);
  tell({ html: wordPiecesHtml(result.splits, 12) });
  return result.encoder;
}

async function pretrained(
  encoder: Encoder,
  job: TrainingJob,
  backend: BackendFactory,
  tell: Listener,
): Promise<Encoder> {
  const { maskedLm, seed, tokenBudget } = job.settings;
  if (!maskedLm) return encoder;
  tell({ status: "Preparing to continue pretraining" });
  const result = await continueMaskedLm({
    ...{ encoder, backend, seed, text: [...job.train, ...job.unlabelled], heldOut: job.dev },
    settings: { tokenBudget: tokenBudget || undefined },
    onStep: stepReporter("Masked-LM", tell),
  });
  const { heldOut, newHead, cuts } = result;
  const sentences = [
    heldOut
      ? `${decimal(heldOut.before)} before and ${decimal(heldOut.after)} after, on the development text.`
      : "Unmeasured, since no text is held out.",
    newHead && "The encoder had no masked-LM head, so it began with an untrained one.",
    cuts.budgetReached && `The token budget ended this stage after ${thousands(cuts.piecesTrained)} pieces.`,
  ];
  tell({ fact: ["Masked-LM loss", sentences.filter(Boolean).join(" ")] });
  return result.encoder;
}

function stepReporter(stage: string, tell: Listener): (step: Step) => void {
  let start = 0;
  return ({ step, steps, loss }) => {
    if (step === 1) start = performance.now();
    const left = ((performance.now() - start) / 1000 / (step - 1)) * (steps - step);
    tell({
      status: `${stage}: step ${thousands(step)} of ${thousands(steps)}${step > SETTLED ? `, about ${duration(left)} left` : ""}`,
      fraction: step / steps,
      point: { title: `${stage} loss`, unit: "Step", step, steps, loss },
    });
  };
}
