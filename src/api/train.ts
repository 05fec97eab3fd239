import { readFile } from "node:fs/promises";
import type { ProgressEvent } from "../lib/models/progress.ts";
import { DEFAULT_ENCODER } from "../lib/models/transformer/catalogue.ts";
import { readTerms } from "../lib/models/transformer/terms.ts";
import { kindToTrain, planTraining, type TrainingChoices, train as trainPlan } from "../lib/pipeline/train.ts";
import { checkpointsIn } from "../platform/node/checkpoints.ts";
import { nodeGpu } from "../platform/node/gpu.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import { encoderAt, vectorFile } from "../platform/node/models.ts";
import { nodeResources } from "../platform/node/resources.ts";
import * as given from "./arguments.ts";
import { handleOf, held } from "./handles.ts";
import type { Corpus, Document, TrainedModel, TrainOptions } from "./types.ts";

/** Trains a model, a CRF by default. The calling thread is busy meanwhile. A corpus's unlabelled texts serve for clusters and vectors. */
export async function train(data: Corpus | readonly Document[], options: TrainOptions = {}): Promise<TrainedModel> {
  const { workers, device, checkpoint, log, signal, ...what } = given.checked(given.trainOptions(), options, "options");
  const { model, from, dev, encoder, vectors, terms, allSplits, recall, seed, ...settings } = what;
  const texts = given.corpusIn(data);
  const choices: TrainingChoices = {
    ...{ kind: model, settings, allSplits, recall, seed },
    resumingOptions: Object.entries({ checkpoint, device }).flatMap(([name, value]) => (value ? name : [])),
    from: from === undefined ? undefined : held(from, "options.from").stored,
    dev: dev === undefined ? undefined : given.documentsIn(dev, "options.dev"),
    encoder: encoder === undefined ? undefined : encoderAt(encoder),
    vectors: vectors === undefined ? undefined : vectorFile(vectors),
    terms: terms === undefined ? undefined : readTerms(await readFile(terms), terms),
  };
  const { kind, inputs } = kindToTrain(choices);
  if (inputs.includes("encoder")) choices.encoder ??= encoderAt(DEFAULT_ENCODER.key);
  // Before an encoder is downloaded for nothing
  if (device === "gpu" && kind.resumes) await nodeGpu.adapter();
  const onProgress = (event: ProgressEvent): void => {
    signal?.throwIfAborted();
    report(event);
  };
  return reportingTo(log, async () => {
    const resources = nodeResources(workers, device);
    const plan = await planTraining(texts, choices, onProgress);
    const checkpoints = checkpoint === undefined ? undefined : checkpointsIn(checkpoint);
    const context = { resources: { ...resources, checkpoints }, onProgress };
    const { model: stored, summary, penalty, dev } = await trainPlan(plan, context);
    return handleOf({ ...summary, ...(penalty !== undefined && { penalty }), ...(dev && { dev }) }, stored, resources);
  });
}
