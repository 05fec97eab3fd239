import { resolveSettings } from "../../core/parameters.ts";
import { counted, decimal, percent, thousands } from "../../core/wording.ts";
import { characterCount } from "../../corpus/splits.ts";
import type { ModelFolder } from "../folder.ts";
import type { ModelResources, OpenOptions, Trainer, TrainingContext, TrainRequest } from "../kind.ts";
import { type Tagger, taggerOf } from "../tagger.ts";
import { fineTuningCost, maskedLmCost, transformerTaggingCost } from "./costs.ts";
import type { Encoder, TransformerModel } from "./encoder.ts";
import { openOnnxTagger } from "./onnx/tagger.ts";
import { loadTransformer, openTransformer } from "./open.ts";
import { TRANSFORMER_PARAMETERS } from "./options.ts";
import { saveTransformer } from "./save.ts";
import { type StartingEncoder, startingEncoder, startingSize } from "./start.ts";
import { announceCost } from "./training/announce.ts";
import { fineTune } from "./training/fine-tune.ts";
import { continueMaskedLm } from "./training/masked-lm.ts";
import type { TransformerSettings } from "./training/settings.ts";
import type { StageInput } from "./training/stage.ts";
import { transformerTagger } from "./training/tagger.ts";
import { extendVocabulary, frequentMissingWords, missingTerms } from "./training/vocabulary.ts";

export interface TransformerSetup {
  seed: number;
  encoder: Encoder;
  /** By default, those of the training documents. */
  labels?: string[];
  settings: Partial<TransformerSettings>;
  /** Set where nothing else holds the starting weights. The fit then overwrites them, so there can be only one. */
  inPlace?: boolean;
}

type Request = TrainRequest<TransformerModel>;

/** Packing the weights, and starting ONNX Runtime on them. */
const PACKING = { seconds: 3 };

export async function tagger(folder: ModelFolder, resources: ModelResources, options: OpenOptions): Promise<Tagger> {
  const files = [...folder.files.values()];
  const onnx = await resources.onnx?.().catch(() => undefined);
  if (onnx) return openOnnxTagger(files, onnx, options);
  const message = "ONNX Runtime cannot be loaded, so Spanbook's own kernels do the tagging. They are slower.";
  options.onProgress?.({ warning: { code: "own-kernels", message } });
  return taggerOf(transformerTagger(await openTransformer(files)));
}

/** What a stage takes from the platform, and how it tells of its steps. */
function stageInput(
  stage: string,
  { resources, onProgress }: TrainingContext,
): Pick<StageInput<never>, "checkpoints" | "onResume" | "onStep"> {
  const place = (step: number, steps: number): string => `step ${thousands(step)} of ${thousands(steps)}`;
  return {
    checkpoints: resources.checkpoints,
    onResume: ({ step, steps }) => onProgress({ fact: ["Resumed", `after ${place(step, steps)} (${stage})`] }),
    onStep: ({ step, steps, loss }) =>
      onProgress({
        status: `${stage}: ${place(step, steps)}`,
        fraction: step / steps,
        point: { title: `${stage} loss`, unit: "Step", step, steps, loss },
      }),
  };
}

/** CancerBERT's recipe before fine-tuning, or as much of it as is asked for: new words, then masked-LM training. */
async function adapted(
  { encoder: general, inPlace }: StartingEncoder,
  request: Request,
  { resources, onProgress }: TrainingContext,
): Promise<Encoder> {
  const { addWords, maskedLm, tokenBudget } = resolveSettings(TRANSFORMER_PARAMETERS, request.settings);
  const { terms, dev, seed } = request;
  const text = [...request.train, ...request.unlabelled];
  let encoder = general;
  if (terms || addWords) {
    const words = terms
      ? missingTerms(general, terms, addWords || Infinity)
      : frequentMissingWords(general, text, addWords);
    const extended = extendVocabulary(general, words);
    onProgress({ fact: ["Vocabulary", `${counted(words.length, "word")} added`], newWords: extended.splits });
    encoder = extended.encoder;
  }
  if (!maskedLm) return encoder;
  const { heldOut, newHead, keptPieces, cuts, ...result } = await continueMaskedLm({
    ...{ encoder, text, seed, inPlace, heldOut: dev, settings: { tokenBudget: tokenBudget || null } },
    backend: await resources.backend?.(encoder.config, onProgress, encoder.vocabulary.length),
    ...stageInput("Masked-LM", { resources, onProgress }),
  });
  resources.collectGarbage?.();
  const sentences = [
    heldOut
      ? `${decimal(heldOut.before)} before and ${decimal(heldOut.after)} after, on the development text.`
      : "Unmeasured, since no text is held out.",
    newHead && "The encoder had no masked-LM head, so it began with an untrained one.",
    keptPieces && `For want of memory, it chose among the ${thousands(keptPieces)} pieces of the text, not all.`,
    cuts.budgetReached && `The token budget ended this stage after ${thousands(cuts.piecesTrained)} pieces.`,
  ];
  onProgress({ fact: ["Masked-LM loss", sentences.filter(Boolean).join(" ")] });
  return result.encoder;
}

export const trainer: Trainer<TransformerModel, TransformerSetup> = {
  needsDevelopment: () => true,

  async cost(request) {
    const { train, dev, unlabelled } = request;
    const { epochs, maskedLm, tokenBudget } = resolveSettings(TRANSFORMER_PARAMETERS, request.settings);
    const shape = await startingSize(request);
    const [trained, budget] = [characterCount(train), tokenBudget || Infinity];
    const stages = [
      ...(maskedLm ? [maskedLmCost(shape, trained + characterCount(unlabelled), budget)] : []),
      fineTuningCost(shape, trained, budget, epochs),
    ];
    const steps = [...stages, transformerTaggingCost(shape, characterCount(dev)), PACKING];
    return { steps, bytes: Math.max(...stages.map(({ bytes }) => bytes)) };
  },

  async prepare(request, context, cost) {
    const { epochs, learningRate, tokenBudget } = resolveSettings(TRANSFORMER_PARAMETERS, request.settings);
    const start = await startingEncoder(request);
    const general = start.encoder;
    const layers = counted(general.config.layers, "layer");
    context.onProgress({ fact: ["Encoder", `${general.name}; all ${layers} are trained`] });
    if (cost) await announceCost(cost, general.config, context);
    return {
      seed: request.seed,
      inPlace: start.inPlace,
      encoder: await adapted(start, request, context),
      settings: { epochs, learningRate: learningRate || null, tokenBudget: tokenBudget || null },
    };
  },

  async fit(setup, data, { resources, onProgress }) {
    const scores: string[] = [];
    const trained = await fineTune({
      ...{ ...setup, ...data },
      backend: await resources.backend?.(setup.encoder.config, onProgress),
      ...stageInput("Fine-tuning", { resources, onProgress }),
      onEpoch(_epoch, _loss, devF1) {
        if (devF1 === null) return;
        scores.push(decimal(devF1));
        onProgress({ fact: ["F1 by epoch", scores.join(", ")] });
      },
    });
    resources.collectGarbage?.();
    const { budgetReached, piecesTrained, windowsSeen, windows } = trained.cuts;
    const seen = `${thousands(piecesTrained)} pieces, ${percent(windowsSeen / windows, 0)} of the text seen`;
    if (budgetReached) onProgress({ fact: ["Token budget", `reached after ${seen}`] });
    return trained;
  },

  save: saveTransformer,
  load: loadTransformer,
  predictor: transformerTagger,
};
