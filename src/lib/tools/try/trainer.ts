import type { PickedFile } from "../../cells/corpus-store.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { sum } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { counted, duration, listed, memorySize, thousands } from "../../core/wording.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { blobSources } from "../../corpus/source.ts";
import type { ModelResources, TrainRequest } from "../../models/kind.ts";
import type { ProgressListener } from "../../models/progress.ts";
import type { PickedEncoder } from "../../models/transformer/picked.ts";
import type { ModelCard } from "../../pipeline/card.ts";
import type { Texts } from "../../pipeline/holdout.ts";
import { readModel } from "../../pipeline/model.ts";
import { planTraining, type TrainingChoices, type TrainingPlan, trainWeights } from "../../pipeline/train.ts";
import type { HeldOut } from "../../pipeline/training-threshold.ts";
import { measureDevice, secondsOn } from "../../runtime/device.ts";
import { Stopwatch } from "../../runtime/timing.ts";
import { ONCOLOGY_TERMS } from "../../studies/portability/terms.ts";
import { modelBlobs } from "./model-files.ts";
import type { DeviceChoice } from "./parameters.ts";

/** What the reader asks for. An empty list of terms stands for the built-in one. */
export interface TrainingJob extends Pick<TrainingChoices, "kind" | "settings" | "seed" | "allSplits" | "terms"> {
  encoder?: PickedEncoder;
  /** The model to train further. Its card counts in place of the one among the files. */
  from?: { files: PickedFile[]; card: ModelCard };
  device?: DeviceChoice;
  /** The most documents to train on, drawn at random. */
  subsample?: number;
  /** The most bytes that this device can spare. */
  memory?: number;
}

/** Training would not fit in memory, but it would on this many documents. */
export interface Offer {
  message: string;
  documents: number;
}

/** Trains one model and gives its files. It has a worker to itself, since only ending that frees its memory at once. */
export class TrainingWorker {
  private readonly resourcesOn: (device?: DeviceChoice) => ModelResources;

  constructor(resourcesOn: TrainingWorker["resourcesOn"]) {
    this.resourcesOn = resourcesOn;
  }

  async train(
    texts: Texts,
    job: TrainingJob,
    onProgress: ProgressListener,
  ): Promise<{ files: PickedFile[]; heldOut: HeldOut } | { offer: Offer }> {
    const { encoder, from } = job;
    const choices: TrainingChoices = {
      ...job,
      terms: job.terms?.length === 0 ? [...ONCOLOGY_TERMS] : job.terms,
      from: from && { ...(await readModel(blobSources(from.files))), card: from.card },
      encoder: encoder && { name: encoder.name, files: async () => blobSources(encoder.files) },
    };
    const whole = await planTraining(texts, choices, onProgress);
    const plan = { ...whole, request: subsample(whole.request, job.subsample || Infinity) };
    const { bytes, steps } = await plan.trainer.cost(plan.request);
    const limit = Math.min(job.memory ?? Infinity, LIMITS.trainingBytes);
    if (bytes > limit) return { offer: await offerFor(whole, bytes, limit) };

    const [{ length }, all] = [plan.request.train, whole.request.train.length];
    const cut = length < all ? `, drawn at random from ${thousands(all)}` : "";
    onProgress({ fact: ["Documents", `${thousands(length)} to train on${cut}`] });
    onProgress({ fact: ["Labels", listed(labelsOf(plan.request.train))] });
    onProgress({ fact: ["Memory", `about ${memorySize(bytes)}`], status: "Timing this device" });
    const device = await measureDevice([new Stopwatch(() => performance.now())]);
    const seconds = sum(steps.map((step) => secondsOn(device, step)));
    if (seconds) onProgress({ fact: ["Time", `about ${duration(seconds)} on this device's processor`] });

    const { model, penalty, heldOut } = await trainWeights(plan, {
      resources: this.resourcesOn(job.device),
      onProgress,
    });
    if (penalty !== undefined) onProgress({ fact: ["Penalty", `${penalty}, on moving from the old weights`] });
    // Waiting for this answer sees all earlier events delivered before the worker is ended.
    await onProgress({ status: "Packing the model" });
    return { files: await modelBlobs(model), heldOut };
  }
}

/** Each subsample holds the smaller ones, and documents keep their order. */
function subsample(request: TrainRequest, count: number): TrainRequest {
  const drawn = (documents: Document[], most: number): Document[] => {
    const ranks = new Random(request.seed, "subsample").shuffled([...documents.keys()]);
    return documents.filter((_, i) => ranks[i] < most);
  };
  const { train, unlabelled } = request;
  return {
    ...request,
    train: drawn(train, count),
    unlabelled: drawn(unlabelled, (count / train.length) * unlabelled.length),
  };
}

async function offerFor({ trainer, request }: TrainingPlan, bytes: number, limit: number): Promise<Offer> {
  let [fits, high] = [0, request.train.length];
  while (fits < high) {
    const middle = Math.ceil((fits + high) / 2);
    if ((await trainer.cost(subsample(request, middle))).bytes <= limit) fits = middle;
    else high = middle - 1;
  }
  const fault = `This would need about ${memorySize(bytes)} of memory, and ${memorySize(limit)} is the most for this device.`;
  if (!fits) throw new InputError(fault, "No subsample would fit: choose a smaller model or encoder.");
  return { message: `${fault} A subsample of ${counted(fits, "document")} would fit.`, documents: fits };
}
