import { batch, computed, signal } from "@preact/signals";
import type { Choices, PickedFile } from "../../../lib/cells/corpus-store.ts";
import { located, messageOf } from "../../../lib/core/errors.ts";
import { counted } from "../../../lib/core/wording.ts";
import type { CorpusFormat } from "../../../lib/tools/data/convert.ts";
import { correctionsOf } from "../../../lib/tools/review/corrections.ts";
import { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { ReviewQueue, type ReviewSuggestions } from "../../../lib/tools/review/queue.ts";
import type { NoteWork } from "../../../lib/tools/review/work.ts";
import { saveAs } from "../../save.ts";
import { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import type { ModelList } from "../../shared/model/model-list.ts";
import type { Run, RunContext } from "../../shared/run.ts";

export const NO_MODEL = "";

/** A review of some notes. The page holds the work, so a worker that dies takes none of it. */
export class Reviewing {
  readonly models: ModelList;
  readonly input: CorpusInput;
  readonly run: Run;
  readonly exporting: Run;
  readonly trustsAnnotations = signal(false);
  /** The name of the model that suggests, or `NO_MODEL`. Until one is chosen, it is the current model. */
  readonly chosenModel = signal<string>();
  /** The editor changes in place, so each change gets a new wrapper. */
  private readonly state = signal<{ editor?: ReviewEditor }>({});
  readonly work = computed(() => this.editor?.queue.work);
  readonly corrections = computed(
    () =>
      this.work.value && correctionsOf(this.state.peek().editor?.queue.notes ?? [], this.work.value, ++this.revision),
  );
  /** Each note's work as the files have it, and as it was last saved. */
  loaded: readonly NoteWork[] = [];
  private readonly saved = signal<readonly NoteWork[]>([]);
  private revision = 0;
  private searching?: ReturnType<typeof setTimeout>;

  constructor(models: ModelList) {
    this.models = models;
    this.input = new CorpusInput("review", models.connection, () => this.run.clear());
    this.run = models.connection.newRun();
    this.exporting = models.connection.newRun();
  }

  get editor(): ReviewEditor | undefined {
    return this.state.value.editor;
  }

  get modelName(): string {
    const name = this.chosenModel.value ?? this.models.currentName.value;
    return this.models.all.value.some((model) => model.name === name) ? name : NO_MODEL;
  }

  /** How many notes have changed since they were loaded or saved. */
  get unsaved(): number {
    return this.work.value?.filter((own, note) => own !== this.saved.value[note]).length ?? 0;
  }

  act(action: (editor: ReviewEditor) => void): void {
    const { editor } = this.state.peek();
    if (!editor) return;
    try {
      action(editor);
    } catch (error) {
      editor.outcome = messageOf(error);
    }
    this.state.value = { editor };
    this.searchOn(editor);
  }

  async startOn(files: PickedFile[] | Promise<PickedFile[]>, choices: Choices): Promise<void> {
    if (await this.input.load(files, choices)) this.start();
  }

  trySample(): void {
    const files = this.models.connection.call(({ review }) => review.sample());
    this.startOn(files, { madeUp: "Generated radiology reports" });
  }

  start(): void {
    this.run.start(async (context) => {
      const editor = new ReviewEditor(await this.readNotes());
      await this.suggest(context, this.modelName, editor);
      this.show(editor);
    });
  }

  async readNotes(): Promise<ReviewQueue> {
    const trusts = this.trustsAnnotations.value;
    const { notes, work } = await this.models.connection.call(({ review }) => review.notes(trusts));
    this.loaded = work;
    this.saved.value = work;
    return new ReviewQueue(notes, work);
  }

  show(editor: ReviewEditor): void {
    this.state.value = { editor };
  }

  /** Only the suggestions change, so no correction is lost. */
  useModel(name: string): void {
    const { editor } = this;
    if (editor) this.run.start((context) => this.suggest(context, name, editor));
    else this.chosenModel.value = name;
  }

  /** Tags the unreviewed notes. A reader who has moved from `place` meanwhile is left where they are. */
  async suggest(context: RunContext, name: string, editor: ReviewEditor, place = editor.cursor.place): Promise<void> {
    const { models } = this;
    const notes = editor.queue.unreviewed;
    let suggestions: ReviewSuggestions = { found: new Map(notes.map((note) => [note, []])), labels: [] };
    if (name !== NO_MODEL) {
      models.choose(name);
      const { handle } = await models.ready(context);
      suggestions = await models.connection.ask(context, ({ review }, listener) =>
        review.suggest(handle, notes, listener),
      );
    }
    editor.suggest(suggestions, editor.cursor.place !== place);
    batch(() => {
      this.chosenModel.value = name;
      this.act(() => {});
    });
  }

  download(format: CorpusFormat): void {
    const work = this.work.value ?? [];
    const reviewed = work.filter(({ isReviewed }) => isReviewed).length;
    const isWhole = format === "jsonl";
    this.exporting.start(async (context) => {
      const { name, file, warnings } = await this.models.connection.ask(context, ({ review }) =>
        review.write(work, format),
      );
      saveAs(name, file);
      this.saved.value = work.map((own, note) => (isWhole || own.isReviewed ? own : this.saved.value[note]));
      const others = counted(work.length - reviewed, "unreviewed note");
      const rest = isWhole ? `, and ${others} as unlabelled text. Load it here to go on` : `. Left out: ${others}`;
      const saved = `Saved ${name}, not redacted: ${counted(reviewed, "reviewed note")}${reviewed < work.length ? rest : ""}.`;
      return [saved, ...warnings.map((warning) => located(warning.message, warning))].join("\n");
    });
  }

  /** Forgets the notes, and all that was done to them. */
  close(): void {
    batch(() => {
      this.state.value = {};
      this.chosenModel.value = undefined;
      this.trustsAnnotations.value = false;
      this.saved.value = this.loaded = [];
      this.exporting.clear();
    });
    this.input.forget();
  }

  private searchOn(editor: ReviewEditor): void {
    clearTimeout(this.searching);
    if (editor.search?.isDone !== false) return;
    this.searching = setTimeout(() => {
      editor.search?.advance();
      if (editor.offer) this.act(() => {});
      else this.searchOn(editor);
    });
  }
}
