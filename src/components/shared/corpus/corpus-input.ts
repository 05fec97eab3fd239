import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Choices, CorpusOverview, PickedFile } from "../../../lib/cells/corpus-store.ts";
import { InputError } from "../../../lib/core/errors.ts";
import { counted } from "../../../lib/core/wording.ts";
import type { ReadOptions } from "../../../lib/corpus/formats/format.ts";
import type { Dataset } from "../../../lib/datasets/dataset.ts";
import { findDataset } from "../../../lib/datasets/registry.ts";
import type { CorpusConnection, PickedCorpus } from "../../connection.ts";
import { Run } from "../run.ts";
import { fetchDataset } from "./datasets.ts";

/** The files that a reader brings for one role, and what they decide about them. `CorpusPicker` shows it. */
export class CorpusInput {
  readonly role: string;
  readonly connection: CorpusConnection;
  readonly run = new Run();
  /** What the worker's store holds. */
  readonly picked = signal<PickedCorpus>();
  readonly overview = signal<CorpusOverview>();
  /** Files that are being read or were refused, kept in case an answer to the loader's question mends that. */
  readonly attempted = signal<PickedCorpus>();
  /** Counts the times that files were read or forgotten. */
  readonly revision = signal(0);
  private readonly onChange: (isReplaced: boolean) => void;

  /** `isReplaced` is false if the files are the same, and only a choice is another. */
  constructor(role: string, connection: CorpusConnection, onChange: (isReplaced: boolean) => void = () => {}) {
    this.role = role;
    this.connection = connection;
    this.onChange = onChange;
    connection.inputs.set(role, this);
  }

  get isLoaded(): boolean {
    return this.picked.value !== undefined;
  }

  /** The entry of the registry, if that is what it holds. */
  get dataset(): Dataset | undefined {
    const name = this.picked.value?.choices.dataset;
    return name ? findDataset(name) : undefined;
  }

  /** After the reader's label map. */
  get labels(): string[] {
    return Object.keys(this.overview.value?.summary.labels ?? {});
  }

  /** Says whether the files were loaded. If not, the reader has been told why, and the earlier corpus stays. */
  load(coming: PickedFile[] | Promise<PickedFile[]>, choices: Choices = {}): Promise<boolean> {
    return this.read("Reading…", async () => {
      const files = await coming;
      if (!files.length && !choices.dataset)
        throw new InputError("That folder is empty.", "Choose one that holds annotated notes.");
      return { files, choices };
    });
  }

  /** Like `load`, for a name in the registry of data sets. */
  loadDataset(name: string, choices: Choices = {}): Promise<boolean> {
    return this.read("Fetching…", async (signal) => {
      const fetched = await fetchDataset(name, signal);
      return { ...fetched, choices: { ...choices, ...fetched.choices } };
    });
  }

  /** The labels may be others afterwards, so the reader's map and rules start afresh. */
  readAgain({ files, choices: { name, madeUp, dataset, read } }: PickedCorpus, options: ReadOptions): void {
    const choices = { name, madeUp, dataset, read: { ...read, ...options } };
    this.read("Reading…", async () => ({ files, choices }));
  }

  /** For the choices that need no new reading. */
  choose(change: Pick<Choices, "labels" | "metadata" | "name">): void {
    const before = this.picked.value as PickedCorpus;
    const choices = { ...before.choices, ...change };
    this.picked.value = { ...before, choices };
    this.run.start(async () => {
      try {
        this.overview.value = await this.connection.store((store) => store.choose(this.role, choices));
      } catch (error) {
        this.picked.value = before;
        throw error;
      }
      this.onChange(false);
    });
  }

  forget(): Promise<boolean> {
    return this.run.start(async () => {
      this.replace(undefined, undefined);
      await this.connection.store((store) => store.forget(this.role));
    });
  }

  private read(waiting: string, pick: (signal: AbortSignal) => Promise<PickedCorpus>): Promise<boolean> {
    const { role, connection } = this;
    return this.run.start(async ({ signal, onProgress }) => {
      onProgress({ status: waiting });
      this.attempted.value = undefined;
      const { files, choices } = await pick(signal);
      this.attempted.value = { files, choices };
      const status = `Reading ${choices.dataset ? findDataset(choices.dataset).title : counted(files.length, "file")}…`;
      onProgress({ status });
      const onRead = proxy((fraction: number) => onProgress({ status, fraction }));
      const overview = await connection.stoppable(
        signal,
        ({ store }) => store.load(role, files, choices, onRead),
        ({ store }) => store.cancel(role),
      );
      this.replace({ files, choices }, overview);
    });
  }

  private replace(picked: PickedCorpus | undefined, overview: CorpusOverview | undefined): void {
    const isReplaced = picked?.files !== this.picked.value?.files;
    batch(() => {
      this.picked.value = picked;
      this.overview.value = overview;
      this.attempted.value = undefined;
      this.revision.value++;
    });
    this.onChange(isReplaced);
  }
}
