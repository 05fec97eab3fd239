import { proxyMarker } from "comlink";
import { InputError, type Warning } from "../core/errors.ts";
import { auditCorpus } from "../corpus/audit.ts";
import { type Corpus, type Layer, labelCounts } from "../corpus/corpus.ts";
import type { ReadOptions } from "../corpus/formats/format.ts";
import { type LabelMap, mapLabels } from "../corpus/labels.ts";
import { type LoadOptions, loadCorpus } from "../corpus/load.ts";
import { assignMetadata, type MetadataChoice, metadataChoices, type Rules } from "../corpus/metadata.ts";
import { blobSources, type SourceFile } from "../corpus/source.ts";
import { characterCount } from "../corpus/splits.ts";
import { type CorpusSummary, summariseCorpus } from "../corpus/summary.ts";
import { datasetFiles, fromSite } from "../datasets/files.ts";
import { type BrowsedPassage, CorpusBrowser, type DocumentFilter } from "./browse.ts";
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
  metadata?: Rules;
  /** What it is called in a study of sites. */
  name?: string;
  /** Names files that are ours and made up, such as a synthetic corpus or a sample. */
  madeUp?: string;
  /** The data set that this is, as named after the @. Its only file is its zip, if it has one. */
  dataset?: string;
}

/** What a picker shows of a corpus. */
export interface CorpusOverview {
  summary: CorpusSummary;
  characters: number;
  /** Entities per label, before the label map. */
  labelsAsRead: [label: string, count: number][];
  layers: Layer[];
}

type Listener = (role: string, corpus: Corpus | undefined) => void;
type Loader = (role: string, files: SourceFile[], options: LoadOptions) => Promise<Corpus>;

interface Entry {
  asRead: Corpus;
  corpus: Corpus;
  choices: Choices;
  browser?: CorpusBrowser;
}

/** The corpora of one page, by role. It lives in the page's worker, which exposes it as `store`. */
export class CorpusStore {
  readonly [proxyMarker] = true as const;
  private readonly entries = new Map<string, Entry>();
  private readonly loading = new Map<string, AbortController>();
  private readonly onChange: Listener;
  private readonly loader: Loader;

  /** `onChange` is given a role's corpus with the reader's choices applied, or nothing once it is forgotten. */
  constructor(onChange: Listener = () => {}, loader: Loader = (_, files, options) => loadCorpus(files, options)) {
    this.onChange = onChange;
    this.loader = loader;
  }

  corpus(role: string): Corpus | undefined {
    return this.entries.get(role)?.corpus;
  }

  choices(role: string): Choices | undefined {
    return this.entries.get(role)?.choices;
  }

  /** A load that fails, is cancelled or is overtaken by another leaves the role's corpus as it was. */
  async load(
    role: string,
    files: PickedFile[],
    choices: Choices = {},
    onProgress?: (fraction: number) => void,
  ): Promise<CorpusOverview> {
    this.cancel(role);
    const control = new AbortController();
    this.loading.set(role, control);
    const report = throttled(PROGRESS_INTERVAL);
    const { dataset } = choices;
    const sources = dataset ? await datasetFiles(dataset, fromSite(files[0]?.file)) : blobSources(files);
    const asRead = await this.loader(role, sources, {
      ...choices.read,
      onProgress(done, total) {
        control.signal.throwIfAborted();
        report(() => onProgress?.(done / total));
      },
    });
    // Parsing never yields, so a cancellation that came during it is still waiting to be heard.
    await new Promise((resolve) => setTimeout(resolve));
    control.signal.throwIfAborted();
    return this.put(role, { ...asRead, dataset }, choices);
  }

  cancel(role: string): void {
    this.loading.get(role)?.abort(Object.assign(new Error("Loading was cancelled."), { name: "AbortError" }));
  }

  /** Applies the choices that need no new reading. */
  choose(role: string, choices: Choices): CorpusOverview {
    return this.put(role, this.entry(role).asRead, choices);
  }

  forget(role: string): void {
    this.cancel(role);
    this.entries.delete(role);
    this.onChange(role, undefined);
  }

  checks(role: string): Warning[] {
    return auditCorpus(this.entry(role).corpus);
  }

  metadataChoices(role: string): MetadataChoice[] {
    return metadataChoices(this.entry(role).asRead);
  }

  browse(role: string, filter: DocumentFilter, document: number, passage: number): BrowsedPassage | undefined {
    const entry = this.entry(role);
    entry.browser ??= new CorpusBrowser(entry.corpus);
    return entry.browser.passage(filter, document, passage);
  }

  private entry(role: string): Entry {
    const entry = this.entries.get(role);
    if (!entry) throw new InputError("No files are loaded here.", "Choose some first.");
    return entry;
  }

  private put(role: string, asRead: Corpus, choices: Choices): CorpusOverview {
    const placed = choices.metadata ? assignMetadata(asRead, choices.metadata) : asRead;
    const corpus = mapLabels(placed, choices.labels ?? []);
    this.entries.set(role, { asRead, corpus, choices });
    this.onChange(role, corpus);
    return {
      summary: summariseCorpus(corpus),
      characters: characterCount(corpus.documents),
      labelsAsRead: [...labelCounts(asRead.documents)],
      layers: asRead.layers ?? [],
    };
  }
}
