import { proxyMarker } from "comlink";
import type { CorpusStore, PickedFile } from "../../cells/corpus-store.ts";
import { InputError } from "../../core/errors.ts";
import type { Corpus, Document } from "../../corpus/corpus.ts";
import type { ProgressListener, Work } from "../../models/progress.ts";
import type { OpenModel } from "../../pipeline/model.ts";
import { mentionOptions } from "../../pipeline/score.ts";
import { labelsFound, tag } from "../../pipeline/tag.ts";
import { thresholdOf } from "../../pipeline/threshold.ts";
import type { CorpusFormat, Download } from "../data/convert.ts";
import { countUnvouched, notesOf, openNotes, writeReview } from "./files.ts";
import type { ReviewSuggestions } from "./queue.ts";
import { roundFigures } from "./rounds.ts";
import { sampleReview } from "./sample.ts";
import type { RoundFigures } from "./stored.ts";
import type { NoteWork } from "./work.ts";

/** The least chance at which a word that the model leaves out is pointed to. */
const NEAR_MISS = 0.1;

export type Opener<Handle> = (
  model: Handle,
  onProgress: ProgressListener,
) => Promise<{ opened: OpenModel; work: Work }>;

/** The part of a review that runs in the worker. It holds none of the reader's work, so it may die at any time. */
export class ReviewService<Handle> {
  readonly [proxyMarker] = true as const;
  private readonly store: CorpusStore;
  private readonly open: Opener<Handle>;

  constructor(store: CorpusStore, open: Opener<Handle>) {
    this.store = store;
    this.open = open;
  }

  sample(): PickedFile[] {
    return sampleReview();
  }

  unvouched(): number {
    return countUnvouched(this.corpus);
  }

  notes(trustsAnnotations: boolean): ReturnType<typeof openNotes> {
    return openNotes(this.corpus, trustsAnnotations);
  }

  async suggest(model: Handle, positions: number[], onProgress: ProgressListener): Promise<ReviewSuggestions> {
    const { opened, work } = await this.open(model, onProgress);
    const all = notesOf(this.corpus);
    const notes = positions.map((note) => all[note]);
    const threshold = opened.kind.takesThreshold ? NEAR_MISS : 1;
    const found = await tag(opened, notes, { ...work, scores: true, threshold });
    const worthAsking = found.map((spans, i) =>
      spans.filter(({ start, end, by }) => !by || /[\p{L}\p{N}]/u.test(notes[i].text.slice(start, end))),
    );
    return { found: new Map(positions.map((note, i) => [note, worthAsking[i]])), labels: labelsFound(opened) };
  }

  /** Leaks are those of a redaction with the model's own threshold, and with other mentions. */
  async measure(
    model: Handle,
    gold: Document[],
    measure: RoundFigures["measure"],
    onProgress: ProgressListener,
  ): Promise<RoundFigures> {
    const { opened, work } = await this.open(model, onProgress);
    const threshold = measure === "leaks" ? thresholdOf(opened) : 1;
    return roundFigures(measure, gold, await tag(opened, gold, { ...work, threshold }), mentionOptions(opened, {}));
  }

  write(work: readonly NoteWork[], format: CorpusFormat): Download {
    return writeReview(this.corpus, work, format);
  }

  private get corpus(): Corpus {
    const corpus = this.store.corpus("review");
    if (!corpus) throw new InputError("There are no notes to review.", "Choose a folder, files or a zip first.");
    return corpus;
  }
}
