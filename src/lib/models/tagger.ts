import { counted } from "../core/wording.ts";
import type { Segmentable } from "../text/sentences.ts";
import type { Extent, Span } from "../text/spans.ts";
import { groupsOf } from "./groups.ts";
import type { Work } from "./progress.ts";

export interface PredictedSpan extends Span {
  /** The model's probability for it, from 0 to 1. */
  score?: number;
  /** Set on a token that lies off the best path, and is given because its score reaches the threshold. */
  by?: "threshold";
}

/** What a tagger with word lists can tell others. */
export interface WordKnowledge {
  /** The parts of another model's span that may be an identifier. */
  veto(text: string, span: Span): Extent[];
  /** Whether a word, in any case, is an ordinary or a clinical one, and not chiefly a name or a place. */
  isOrdinary(word: string): boolean;
}

export interface TagOptions extends Work {
  /** Below 1, also gives each token whose chance of lying in an entity reaches it. Only some kinds take one. */
  threshold?: number;
  /** Asks for scores where they take extra work. */
  scores?: boolean;
}

/** A model of any kind, ready for use. */
export interface Tagger {
  readonly labels: readonly string[];
  /** What does the computing, in words. */
  readonly runsOn: string;
  readonly words?: WordKnowledge;
  /** The spans of each document, in text order. */
  tag(documents: readonly Segmentable[], options?: TagOptions): Promise<PredictedSpan[][]>;
  close(): Promise<void>;
}

/** Weights in memory, run by our own kernels on the calling thread. Training scores its epochs with one. */
export interface Predictor {
  readonly labels: readonly string[];
  tag(documents: readonly Segmentable[], options?: TagOptions): PredictedSpan[][];
}

export interface TrainingSummary {
  /** The final value of what was minimised. */
  loss: number;
  parameters: number;
  /** Iterations of a batch optimiser, or epochs. */
  iterations: number;
}

/** Called after each iteration or epoch. */
export type TrainingListener = (iteration: number, loss: number) => void;

/** Tags about `characters` of text at a time, and between two groups reports progress and listens for a stop. */
export async function tagInGroups(
  documents: readonly Segmentable[],
  { signal, onProgress }: Work,
  tag: (group: Segmentable[]) => PredictedSpan[][] | Promise<PredictedSpan[][]>,
  characters?: number,
): Promise<PredictedSpan[][]> {
  const spans: PredictedSpan[][] = [];
  for (const group of groupsOf(documents, characters)) {
    // Only a timer lets the message to stop come in.
    if (signal && spans.length) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    for (const own of await tag(group)) spans.push(own);
    const status = `Tagged ${spans.length} of ${counted(documents.length, "document")}`;
    onProgress?.({ status, fraction: spans.length / documents.length });
  }
  return spans;
}

export function taggerOf(predictor: Predictor, characters?: number): Tagger {
  return {
    labels: predictor.labels,
    runsOn: "Spanbook's own WebAssembly kernels",
    tag: (documents, options = {}) =>
      tagInGroups(documents, options, (group) => predictor.tag(group, options), characters),
    close: async () => {},
  };
}
