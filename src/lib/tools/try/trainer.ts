import type { PickedFile } from "../../cells/corpus-store.ts";
import { featureSet, lexiconsNeeded, parseFamilies } from "../../features/families.ts";
import { learnLexicons } from "../../features/lexicons/learn.ts";
import { BILSTM_DEFAULTS, type BilstmModel, trainBilstm } from "../../models/bilstm/index.ts";
import type { Time } from "../../models/costs.ts";
import { type CrfModel, trainCrf } from "../../models/crf/model.ts";
import { refineCrf } from "../../models/refine.ts";
import type { Model } from "../../models/store.ts";
import { openTransformer, saveTransformer } from "../../models/transformer/save.ts";
import { stockModel } from "../../redaction/stock.ts";
import { measureDevice } from "../../runtime/device.ts";
import { Stopwatch } from "../../runtime/timing.ts";
import { folderZip, modelFile, unpack } from "./archive.ts";
import { smallSteps, timeNews } from "./forecast.ts";
import { iterationReporter, type Listener, type Stock, type TrainingJob } from "./job.ts";
import { tunedTransformer } from "./train-transformer.ts";

/** Trains one model and gives its saved file. It has a worker to itself, which Stop ends. */
export class Trainer {
  async train(job: TrainingJob, tell: Listener): Promise<PickedFile> {
    const { model, folder } = job.from ? await unpack(job.from) : { model: undefined, folder: undefined };
    tell({ status: "Timing this device" });
    const device = await measureDevice([new Stopwatch(() => performance.now())]);
    const foretell = (steps: Time[]): unknown => tell(timeNews(steps, device));
    if (job.family !== "transformer") foretell(smallSteps(job, model));
    const trained =
      job.family === "transformer"
        ? await tunedTransformer(job, folder && (await openTransformer(folder)), tell, foretell)
        : small(job, model, tell);
    // Waiting for this answer sees all earlier news delivered before the worker is ended.
    await tell({ status: "Packing the model" });
    return trained.kind === "transformer" ? folderZip("transformer", saveTransformer(trained)) : modelFile(trained);
  }

  stock(tell: Listener): Stock {
    const { model, ...rest } = stockModel((status, fraction) => tell({ status, fraction }));
    return { ...rest, file: modelFile(model) };
  }
}

function small(job: TrainingJob, from: Model | undefined, tell: Listener): Model {
  if (from?.kind === "crf") return refinedCrf(job, from, tell);
  return job.family === "crf" ? newCrf(job, tell) : bilstm(job, from, tell);
}

function newCrf({ train, unlabelled, settings }: TrainingJob, tell: Listener): CrfModel {
  const features = featureSet(parseFamilies(settings.features));
  const kinds = lexiconsNeeded(features.families);
  if (kinds.length) tell({ status: "Learning word clusters and vectors" });
  const lexicons = learnLexicons(kinds, [...train, ...unlabelled], { seed: settings.seed });
  tell({ status: "Computing features", fact: ["Features", features.families.join(", ")] });
  return trainCrf(train, features, lexicons, { onIteration: iterationReporter(tell) }).model;
}

function refinedCrf({ train, dev }: TrainingJob, from: CrfModel, tell: Listener): CrfModel {
  tell({ status: "Computing features" });
  const { model, penalty } = refineCrf(from, train, dev, {
    onIteration: (tried, step, loss) => iterationReporter(tell, `Loss with penalty ${tried}`)(step, loss),
  });
  tell({ fact: ["Penalty", `${penalty}, on moving from the old weights`] });
  return model;
}

function bilstm(job: TrainingJob, from: BilstmModel | undefined, tell: Listener): BilstmModel {
  const { train, dev, unlabelled } = job;
  const { seed, epochs } = job.settings;
  const steps = epochs || BILSTM_DEFAULTS.maxEpochs;
  if (!from) tell({ status: "Learning word vectors" });
  const { vectors } = learnLexicons(from ? [] : ["vectors"], [...train, ...unlabelled], { seed });
  const announce = (done: number): unknown =>
    tell({ status: `Epoch ${Math.min(done + 1, steps)} of at most ${steps}`, fraction: done / steps });
  announce(0);
  const { model, backend } = trainBilstm({
    ...{ train, dev, vectors, from, seed },
    settings: { maxEpochs: steps },
    onEpoch(step, loss) {
      tell({ point: { title: "Training loss", unit: "Epoch", step, steps, loss } });
      announce(step);
    },
  });
  tell({ fact: ["Back end", backend] });
  return model;
}
