import { proxyMarker } from "comlink";
import type { Corpus } from "../corpus/corpus.ts";
import type { ReadOptions } from "../corpus/formats/format.ts";
import { type LabelMap, mapLabels } from "../corpus/labels.ts";
import { loadCorpus } from "../corpus/load.ts";
import type { SourceFile } from "../corpus/source.ts";
import { type CorpusSummary, summariseCorpus } from "../corpus/summary.ts";
import { PROGRESS_INTERVAL, throttled } from "./throttle.ts";

/** A file that the reader picked, with its path inside what they picked. */
export interface PickedFile {
  path: string;
  file: Blob;
}

/** What the reader decided about their files. With the files, it is all that is needed to make the corpus again. */
export interface Choices {
  read?: ReadOptions;
  labels?: LabelMap;
}

/** What a picker shows of a corpus. */
export interface Holding {
  summary: CorpusSummary;
  /** Entities per label, before the label map. */
  labelsAsRead: [label: string, count: number][];
}

export function sourceFiles(picked: readonly PickedFile[]): SourceFile[] {
  return picked.map(({ path, file }) => ({
    path,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
  }));
}

/** The corpora of one page, by role. It lives in the page's worker, which exposes it as `shelf`. */
export class Shelf {
  readonly [proxyMarker] = true as const;
  private readonly entries = new Map<string, { asRead: Corpus; corpus: Corpus }>();
  private readonly onChange: (role: string, corpus: Corpus | undefined) => void;

  /** `onChange` is given a role's corpus with the reader's choices applied, or nothing once it is forgotten. */
  constructor(onChange: (role: string, corpus: Corpus | undefined) => void = () => {}) {
    this.onChange = onChange;
  }

  corpus(role: string): Corpus | undefined {
    return this.entries.get(role)?.corpus;
  }

  /** A failure leaves the role's corpus as it was. */
  async load(
    role: string,
    files: PickedFile[],
    choices: Choices = {},
    onProgress?: (fraction: number) => void,
  ): Promise<Holding> {
    const report = throttled(PROGRESS_INTERVAL);
    const asRead = await loadCorpus(sourceFiles(files), {
      ...choices.read,
      onProgress: (done, total) => report(() => onProgress?.(done / total)),
    });
    return this.put(role, asRead, choices);
  }

  /** Applies the choices that need no new reading. */
  choose(role: string, choices: Choices): Holding {
    return this.put(role, this.entries.get(role)?.asRead as Corpus, choices);
  }

  forget(role: string): void {
    this.entries.delete(role);
    this.onChange(role, undefined);
  }

  private put(role: string, asRead: Corpus, choices: Choices): Holding {
    const corpus = mapLabels(asRead, choices.labels ?? []);
    this.entries.set(role, { asRead, corpus });
    this.onChange(role, corpus);
    return { summary: summariseCorpus(corpus), labelsAsRead: Object.entries(summariseCorpus(asRead).labels) };
  }
}
