import type { Warning } from "../core/errors.ts";

/** What long work has to say. A terminal and a page each show the parts that they can. */
export interface ProgressEvent {
  /** What is being done now. The next status replaces it. */
  status?: string;
  fraction?: number;
  /** A point of the loss curve with this title. `steps` is how many are planned, where that is known. */
  point?: { title: string; unit: string; step: number; steps?: number; loss: number };
  /** Something that stays true of this work. */
  fact?: [term: string, value: string];
  warning?: Warning;
  /** How the words that joined a vocabulary were split before, and are split now. */
  newWords?: { word: string; before: string[]; after: string[] }[];
}

export type ProgressListener = (event: ProgressEvent) => unknown;

export interface Work {
  signal?: AbortSignal;
  onProgress?: ProgressListener;
}
