// What a kind of model must provide. Nothing outside a kind's own folder asks which kind it has.

import type { Parameters, Settings } from "../core/parameters.ts";
import type { Document } from "../corpus/corpus.ts";
import type { SourceFile } from "../corpus/source.ts";
import type { VectorSource } from "../features/lexicons/vector-source.ts";
import type { CheckpointStore } from "./checkpoint.ts";
import type { Time } from "./costs.ts";
import type { ModelFolder } from "./folder.ts";
import type { ProgressListener, Work } from "./progress.ts";
import type { Predictor, Tagger, TrainingSummary } from "./tagger.ts";
import type { EncoderConfig } from "./transformer/encoder.ts";
import type { OnnxRuntime } from "./transformer/onnx/session.ts";
import type { BackendFactory } from "./transformer/training/stage.ts";

/** Plain data, from which flags, controls, help and the library's options are made. */
export interface KindDescription {
  id: string;
  title: string;
  /** For a reader who is choosing a kind to train. */
  about?: string;
  savedAs: "file" | "folder";
  /** Whether its training can go on from a checkpoint. */
  resumes?: boolean;
  /** Whether its tagger takes a recall-first threshold. */
  takesThreshold?: boolean;
  /** Whether its tagger heeds `quantize`. */
  quantizes?: boolean;
  /** Absent from a kind that cannot be trained. */
  training?: TrainingOptions;
  /** Absent from a kind that cannot be trained further. `into` is the kind that then results, if another: its trainer loads it. */
  refining?: TrainingOptions & { into?: string };
}

export interface TrainingOptions {
  parameters: Parameters;
  /** What it takes besides documents. */
  inputs: ("encoder" | "vectors" | "terms")[];
  /** What `TrainingSummary.iterations` counts. */
  unit: "iteration" | "epoch";
}

export interface ModelKind<Model = unknown, Setup = unknown> extends KindDescription {
  /** Whether these files are a model of this kind. */
  detect(folder: ModelFolder): boolean | Promise<boolean>;
  /** Apart from the description, so that only a kind that is used is imported. */
  implementation(): Promise<ModelImplementation<Model, Setup>>;
}

export interface ModelImplementation<Model = unknown, Setup = unknown> {
  tagger(folder: ModelFolder, resources: ModelResources, options: OpenOptions): Promise<Tagger>;
  trainer?: Trainer<Model, Setup>;
}

export interface OpenOptions extends Work {
  /** What a classifier's numbered classes stand for, in order from 0. */
  tagNames?: string[];
  /** Asks for 8-bit arithmetic. */
  quantize?: boolean;
}

/** `Model` is the weights in memory. `Setup` is all that is settled or learned before the first step. */
export interface Trainer<Model = unknown, Setup = unknown> {
  /** Whether development documents choose something, such as an epoch, so that some must be held out. */
  needsDevelopment(request: Pick<TrainRequest<Model>, "settings" | "from">): boolean;
  cost(request: TrainRequest<Model>): Promise<TrainingCost>;
  /** `cost` is the request's, for a kind that tells it before a long training. */
  prepare(request: TrainRequest<Model>, context: TrainingContext, cost?: TrainingCost): Promise<Setup>;
  fit(setup: Setup, data: FitData<Model>, context: TrainingContext): Promise<Fit<Model>>;
  /** A set-up that fits roughly in little time, for a kind that gets held-out scores from a second fit. */
  quickSetup?(setup: Setup): Setup;
  save(model: Model): SourceFile[];
  /** For a kind that can be trained further. */
  load?(folder: ModelFolder, options?: OpenOptions): Promise<{ model: Model; labels: readonly string[] }>;
  /** For a kind that our own kernels run. */
  predictor?(model: Model): Predictor;
}

export interface FitData<Model = unknown> {
  train: Document[];
  dev: Document[];
  /** The model to train further. */
  from?: Model;
}

export interface TrainRequest<Model = unknown> extends FitData<Model> {
  /** Texts for learning words. None of them is a development or a test text. */
  unlabelled: Document[];
  seed: number;
  /** Only those that were given. The kind's parameters have the defaults. */
  settings: Partial<Settings>;
  encoder?: EncoderFiles;
  vectors?: VectorSource;
  terms?: string[];
}

export type WeightFormat = "safetensors" | "onnx";

export interface EncoderFiles {
  name: string;
  /** `format` is that of the weights that are wanted, where there is a choice. */
  files(format: WeightFormat): Promise<SourceFile[]>;
}

export interface TrainingCost {
  /** Empty where the time cannot be told. */
  steps: Time[];
  bytes: number;
  /** For a kind that checks again once it knows more: what even the most favourable text would take. */
  leastBytes?: number;
}

export interface Fit<Model = unknown> {
  model: Model;
  summary: TrainingSummary;
  /** Strict micro F1 on the development documents, or null where they have no entity. */
  devF1: number | null;
  /** The penalty on moving from the old weights. */
  penalty?: number;
  backend?: string;
}

export interface TrainingContext {
  resources: ModelResources;
  onProgress: ProgressListener;
}

/** What a platform lends to models. With nothing, our own kernels do all that they can. */
export interface ModelResources {
  /** Where a transformer's layers are trained. `pieces` is set when that many embeddings go there too. */
  backend?(config: EncoderConfig, onProgress: ProgressListener, pieces?: number): Promise<BackendFactory>;
  /** For a kind that `resumes`. */
  checkpoints?: CheckpointStore;
  /** Reads a clock in milliseconds, so that a long training can say first what it will cost. */
  now?(): number;
  /** Frees a finished stage's memory before the next takes its own. */
  collectGarbage?(): void;
  /** Fails, with the reason, where ONNX Runtime cannot be had. */
  onnx?(): Promise<OnnxRuntime>;
}
