import { choice, type Parameter, quantity, SEED, toggle } from "../../core/parameters.ts";
import { CONTROLS } from "../../core/remedies.ts";
import { findDataset } from "../../datasets/registry.ts";
import type { KindDescription } from "../../models/kind.ts";
import { DEFAULT_RECALL } from "../../redaction/options.ts";

export const SOURCES = {
  radiology: "Synthetic radiology reports",
  oncologyA: "Synthetic oncology notes, site A",
  oncologyB: "Synthetic oncology notes, site B",
  own: "Your files or a data set",
};
export type Source = keyof typeof SOURCES;

/** `dataset` names what the picker holds, unless that is the reader's files. */
export function sourceTitle(source: Source, dataset?: string): string {
  if (source !== "own") return SOURCES[source];
  return dataset ? findDataset(dataset).title : "Your files";
}

export const FURTHER = "further";

export function familyParameter(kinds: readonly KindDescription[]): Parameter<string> {
  const titles = kinds.flatMap(({ id, title, training }) => (training ? [[id, title]] : []));
  return choice(
    { label: "Model", help: "the kind of model to train" },
    { ...Object.fromEntries(titles), [FURTHER]: "The current model, further" },
    kinds[0].id,
  );
}

/** Those that are no kind's own. */
export const TRAINING_PARAMETERS = {
  source: choice({ label: "Train on", help: "the annotated documents to learn from" }, SOURCES, "radiology"),
  useTerms: toggle(
    { label: "New words from a term list", help: "take the new words from a list; with their number at 0, all of it" },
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
  documents: quantity(
    { label: "Subsample", help: "the most documents to train on, drawn at random; 0 is all" },
    { min: 0, max: 200_000, integer: true },
    0,
  ),
  seed: { ...SEED, help: "the same seed makes the same draws" },
  allSplits: toggle(
    { label: CONTROLS.allSplits, help: "also train on documents that are marked as dev or test" },
    false,
  ),
};

export type DeviceChoice = typeof TRAINING_PARAMETERS.device.default;

export const TEST_PARAMETERS = {
  source: choice({ label: "Test on", help: "the annotated documents to test on" }, SOURCES, "radiology"),
  recall: quantity(
    { label: "Wanted recall", help: "the share of identifying tokens to remove, with 95% confidence" },
    { min: 0.5, max: 1 },
    DEFAULT_RECALL,
  ),
};

export const TAGGING_PARAMETERS = {
  style: choice(
    { label: "Replace with", help: "what stands where something was found" },
    {
      placeholder: "Placeholders",
      mask: "Masks",
      surrogate: "Surrogates",
      safeHarbor: "Safe Harbor",
    },
    "placeholder",
  ),
  dateOrder: choice(
    { label: "Read 03/04 as", help: "how a date is read before it is shifted" },
    { auto: "The text suggests", mdy: "March 4", dmy: "3 April" },
    "auto",
  ),
  otherMentions: toggle(
    {
      label: "Other mentions too",
      help: "also remove other mentions of a found identifier in the same patient's documents",
    },
    true,
  ),
  recallFirst: toggle({ label: "Recall first", help: "also remove what the model only suspects" }, true),
  keepIds: toggle({ label: "Keep ids and file names", help: "they often hold a name or a record number" }, false),
};
