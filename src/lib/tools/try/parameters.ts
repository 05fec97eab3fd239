import { choice, quantity, type SettingsOf, toggle } from "../../core/parameters.ts";
import { DEFAULT_RECALL } from "../../redaction/options.ts";

export const FAMILY_NAMES = {
  crf: "CRF",
  bilstm: "BiLSTM-CRF",
  transformer: "Fine-tuned transformer",
  frozen: "CRF on frozen features",
};
export type Family = keyof typeof FAMILY_NAMES;

export const SOURCES = {
  radiology: "Synthetic radiology reports",
  oncologyA: "Synthetic oncology notes, site A",
  oncologyB: "Synthetic oncology notes, site B",
  own: "Your files",
};
export type Source = keyof typeof SOURCES;

/** As many as CancerBERT added. */
export const NEW_WORDS = { frequency: 997, terms: 397 };

const whole = (min: number, max: number): { min: number; max: number; integer: true } => ({ min, max, integer: true });

export const TRAINING_PARAMETERS = {
  family: choice(
    { label: "Model", help: "the kind of model to train" },
    { ...FAMILY_NAMES, further: "The current model, further" },
    "crf",
  ),
  source: choice({ label: "Train on", help: "the annotated documents to learn from" }, SOURCES, "radiology"),
  features: choice(
    { label: "Features", help: "the feature families that the CRF sees" },
    { M4: "The best four (M4)", M10: "All ten (M10)", "NG,PS,WS": "Those that need no vectors" },
    "M4",
  ),
  vocabulary: choice(
    { label: "New words", help: "words that join the encoder's vocabulary before it is trained" },
    {
      none: "None",
      frequency: `The ${NEW_WORDS.frequency} most frequent`,
      terms: `${NEW_WORDS.terms} from a term list`,
    },
    "none",
  ),
  maskedLm: toggle(
    {
      label: "Continue pretraining",
      help: "first train the encoder to guess hidden words of the training and unlabelled text",
    },
    false,
  ),
  device: choice(
    {
      label: "Back end",
      help: "where the encoder computes; left to itself, fine-tuning times both and takes the faster",
    },
    { auto: "Automatic", wasm: "Processor (WebAssembly)", webgpu: "WebGPU" },
    "auto",
  ),
  epochs: quantity({ label: "Epochs", help: "the most passes; 0 takes the family's default" }, whole(0, 1000), 0),
  learningRate: quantity(
    { label: "Learning rate", help: "the highest rate; 0 takes one that suits the encoder's width" },
    { min: 0, max: 1 },
    0,
  ),
  tokenBudget: quantity(
    { label: "Token budget", help: "the most word pieces in each stage, over all passes; 0 is no limit" },
    whole(0, 1e12),
    0,
  ),
  documents: quantity(
    { label: "Subsample", help: "the most documents to train on, drawn at random; 0 is all" },
    whole(0, 200_000),
    0,
  ),
  seed: quantity({ label: "Seed", help: "the same seed makes the same draws" }, whole(0, 1e9), 1),
};

export type TrainingSettings = SettingsOf<typeof TRAINING_PARAMETERS>;

/** The families that a setting bears on, where that is not all of them. */
export const BEARS_ON: Partial<Record<keyof TrainingSettings, Family[]>> = {
  features: ["crf"],
  vocabulary: ["transformer"],
  maskedLm: ["transformer"],
  device: ["transformer", "frozen"],
  epochs: ["bilstm", "transformer"],
  learningRate: ["transformer"],
  tokenBudget: ["transformer"],
};

/** These shape a new model, and so do nothing to one that is trained further. */
export const NEW_MODELS_ONLY: (keyof TrainingSettings)[] = ["features", "vocabulary", "maskedLm"];

export const TEST_PARAMETERS = {
  source: choice({ label: "Test on", help: "the annotated documents to test on" }, SOURCES, "radiology"),
  recall: quantity(
    { label: "Wanted recall", help: "the share of identifying tokens to remove from the development documents" },
    { min: 0.5, max: 1 },
    DEFAULT_RECALL,
  ),
};

export const TAGGING_PARAMETERS = {
  input: choice({ label: "Input", help: "what to tag" }, { text: "Pasted text", batch: "A batch of files" }, "text"),
  style: choice(
    { label: "Replace with", help: "what stands where something was found" },
    { placeholder: "Placeholders", mask: "Masks", surrogate: "Surrogates" },
    "placeholder",
  ),
  dateOrder: choice(
    { label: "Read 03/04 as", help: "how a date is read before it is shifted" },
    { auto: "The text suggests", mdy: "March 4", dmy: "3 April" },
    "auto",
  ),
  otherMentions: toggle(
    { label: "Other mentions too", help: "also remove other mentions of a found name or id in the same document" },
    true,
  ),
  recallFirst: toggle({ label: "Recall first", help: "also remove what the CRF only suspects" }, true),
};

export type DeviceChoice = TrainingSettings["device"];
