import { proxy } from "comlink";
import type { Choices, Holding, PickedFile } from "../../lib/cells/corpus-store.ts";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import { counted, listed, thousands } from "../../lib/core/wording.ts";
import type { ReadOptions } from "../../lib/corpus/formats/format.ts";
import type { CorpusSummary } from "../../lib/corpus/summary.ts";
import type { CorpusConnection } from "../connection.ts";
import { find, part } from "../dom.ts";
import { listenForFiles } from "./dropped.ts";
import { Folds } from "./folds.ts";
import { LabelTable } from "./label-table.ts";
import { Questions } from "./questions.ts";

/** A worker that is parsing cannot hear a cancellation. After this many milliseconds it is replaced. */
const PATIENCE = 800;

/** Where a reader brings a corpus for one role, sees what was understood, and decides what the files leave open. */
export class CorpusPicker {
  readonly labels: LabelTable;
  readonly role: string;
  /** Of the corpus that is loaded, with the reader's choices applied. */
  summary?: CorpusSummary;
  private readonly root: HTMLElement;
  private readonly connection: CorpusConnection;
  private readonly onChange: () => void;
  private readonly empty: string;
  private readonly folds: Folds;
  private readonly questions: Questions;
  private loading?: { isCancelled: boolean; isInWorker: boolean };
  /** Files that were refused, kept in case an answer to the loader's question mends that. */
  private refused?: { files: PickedFile[]; choices: Choices };
  private attempts = 0;

  constructor(root: HTMLElement, connection: CorpusConnection, onChange: () => void) {
    this.root = root;
    this.role = root.dataset.corpus as string;
    this.connection = connection;
    this.onChange = onChange;
    connection.pickers.set(this.role, this);
    this.empty = part(root, "summary").textContent ?? "";
    this.labels = new LabelTable(part(root, "labels"));
    this.questions = new Questions(root, (options) => this.readAgain(options));
    this.folds = new Folds(root, {
      role: this.role,
      store: (call) => connection.store(call),
      onRules: (metadata) => this.choose({ metadata }),
      onProblem: (message) => this.complain(message),
    });
    listenForFiles(root, (picked) => this.load(picked));
    // Some browsers report an empty folder as a cancelled dialog, and nothing tells the two apart.
    find(root, '[data-input="folder"]').addEventListener("cancel", () =>
      this.complain("No files were chosen. If you chose a folder, it is empty: choose one that holds annotated notes."),
    );
    find(root, '[data-action="forget"]').addEventListener("click", () => this.forget());
    find(root, '[data-action="cancel"]').addEventListener("click", () => this.cancel());
    part(root, "labels").addEventListener("change", () => this.choose({ labels: this.labels.map }));
  }

  /** Says whether the files were loaded. If not, the reader has been told why, and the earlier corpus stays. */
  load(picked: PickedFile[] | Promise<PickedFile[]>, choices: Choices = {}): Promise<boolean> {
    const loading = { isCancelled: false, isInWorker: false };
    if (this.loading) this.loading.isCancelled = true;
    this.setLoading(loading);
    this.refused = undefined;
    return this.attempt(async () => {
      let files: PickedFile[] = [];
      try {
        files = await picked;
        if (loading.isCancelled) throw new DOMException("Loading was cancelled.", "AbortError");
        if (!files.length) throw new InputError("That folder is empty.", "Choose one that holds annotated notes.");
        part(this.root, "summary").textContent = `Reading ${counted(files.length, "file")}…`;
        const onProgress = proxy((fraction: number) => {
          if (this.loading === loading) find<HTMLProgressElement>(this.root, "progress").value = fraction;
        });
        loading.isInWorker = true;
        const holding = await this.connection.store((store) => store.load(this.role, files, choices, onProgress));
        this.connection.corpora.set(this.role, { files, choices });
        this.show(holding, choices);
      } catch (error) {
        if (!loading.isCancelled) this.refuse(files, choices, messageOf(error));
        if (this.loading === loading) this.questions.revertLayers();
        throw error;
      } finally {
        if (this.loading === loading) this.setLoading(undefined);
      }
    });
  }

  forget(): Promise<boolean> {
    if (this.loading) this.loading.isCancelled = true;
    return this.attempt(async () => {
      this.connection.corpora.delete(this.role);
      this.refused = undefined;
      this.show(undefined, {});
      await this.connection.store((store) => store.forget(this.role));
    });
  }

  private refuse(files: PickedFile[], choices: Choices, message: string): void {
    if (files !== this.connection.corpora.get(this.role)?.files) this.refused = { files, choices };
    this.questions.showFields([message], choices.read);
  }

  /** The labels may be others afterwards, so the reader's map and rules start afresh. */
  private readAgain(options: ReadOptions): void {
    const held = (!options.layer && this.refused) || this.connection.corpora.get(this.role);
    if (held) this.load(held.files, { madeUp: held.choices.madeUp, read: { ...held.choices.read, ...options } });
  }

  private choose(change: Choices): void {
    const held = this.connection.corpora.get(this.role);
    if (!held) return;
    const choices = Object.assign(held.choices, change);
    this.attempt(async () => {
      const holding = await this.connection.store((store) => store.choose(this.role, choices));
      if (held !== this.connection.corpora.get(this.role)) return;
      this.summary = holding.summary;
      this.folds.show(holding, false);
    });
  }

  private cancel(): void {
    const { loading } = this;
    if (!loading) return;
    loading.isCancelled = true;
    find(this.root, '[data-pick="folder"]').focus();
    if (!loading.isInWorker) return;
    this.connection.store((store) => store.cancel(this.role)).catch(() => undefined);
    setTimeout(() => this.loading === loading && this.connection.close(), PATIENCE);
  }

  private setLoading(loading: CorpusPicker["loading"]): void {
    this.loading = loading;
    part(this.root, "loading").hidden = !loading;
    part(this.root, "contents").inert = loading !== undefined;
    find(this.root, "progress").removeAttribute("value");
  }

  /** Makes a change, or shows its error beside the summary as it was. */
  private async attempt(change: () => Promise<void>): Promise<boolean> {
    this.complain("");
    this.attempts++;
    this.root.ariaBusy = "true";
    try {
      await change();
      this.onChange();
      return true;
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) this.complain(messageOf(error));
      return false;
    } finally {
      if (--this.attempts === 0) {
        const name = this.connection.corpora.get(this.role)?.choices.madeUp;
        part(this.root, "summary").textContent = this.summary ? describe(this.summary, name) : this.empty;
        this.root.ariaBusy = null;
      }
    }
  }

  private show(holding: Holding | undefined, { read, labels, metadata }: Choices): void {
    this.summary = holding?.summary;
    find(this.root, '[data-action="forget"]').hidden = !holding;
    part(this.root, "hint").hidden = holding !== undefined;
    this.labels.show(holding?.labelsAsRead ?? [], labels);
    this.labels.compare([]);
    this.folds.show(holding, true, metadata);
    this.questions.showLayers(holding?.layers ?? []);
    this.questions.showFields(holding?.summary.warnings.map(({ message }) => message) ?? [], read);
  }

  private complain(message: string): void {
    part(this.root, "problem").textContent = message;
  }
}

function describe(summary: CorpusSummary, name = "Your files"): string {
  const { format, documents, entities, labels, types, patients, splits, unlabelled } = summary;
  const some = (count: number, noun: string): string[] => (count ? [counted(count, noun)] : []);
  const sizes = [
    counted(documents, "annotated document"),
    `${counted(entities, "entity", "entities")} of ${counted(Object.keys(labels).length, "label")}`,
    ...some(Object.keys(types).length, "type"),
    ...some(patients, "patient"),
    ...some(unlabelled, "unlabelled text"),
  ];
  const given = Object.entries(splits).map(([split, count]) => `${thousands(count)} ${split}`);
  return `${name} (${format}): ${listed(sizes)}.${given.length ? ` Given splits: ${listed(given)}.` : ""}`;
}
