import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { randomKey } from "../../../lib/redaction/options.ts";
import type { ModelHandle, ModelService, TagRequest } from "../../../lib/tools/try/model-service.ts";
import type { ResultFormat } from "../../../lib/tools/try/output.ts";
import { TAGGING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import type { TableOverview, TableRequest } from "../../../lib/tools/try/table-download.ts";
import { saveAs } from "../../save.ts";
import { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { Form } from "../../shared/form.ts";
import type { ModelList } from "../../shared/model/model-list.ts";
import type { Run } from "../../shared/run.ts";

const EXAMPLE = `Patient: Marguerite Okonkwo    MRN: 40817263
Exam: CT chest with contrast    Date: 03/14/2019

HISTORY: 67-year-old with lung cancer, transferred from Larkfield Memorial Hospital in Dayton, OH. Foley catheter in place.
COMPARISON: CT of 11/02/2018.
FINDINGS: The right upper lobe mass now measures 2.4 x 1.9 cm. No effusion.
IMPRESSION: Partial response. Discussed with Dr. Halvorsen on March 15, 2019. Ms. Okonkwo was told of the result.

Electronically signed by Tobias Renner, MD`;

const FILE_NAMES: Record<ResultFormat, string> = {
  text: "redacted.txt",
  zip: "redacted.zip",
  jsonl: "redacted.jsonl",
  found: "tagged-not-redacted.jsonl",
  mentions: "mentions-not-redacted.csv",
  ids: "key-to-pseudonyms-not-redacted.csv",
};

/** One document of a result, with what it was made from. */
export type TaggedDocument = Awaited<ReturnType<ModelService["tag"]>> & { request: TagRequest; index: number };

function optionsOf({ model: { card, terms }, text, corrections, ...options }: TagRequest): string {
  return JSON.stringify([card.labelMap, card.kinds, card.threshold, terms, options]);
}

/** Text in, and the same text without what the current model finds. */
export class Tagging {
  readonly models: ModelList;
  readonly form = new Form(TAGGING_PARAMETERS);
  readonly text = signal(EXAMPLE);
  readonly key = signal("");
  readonly keptColumns = signal<string[]>([]);
  readonly batch: CorpusInput;
  readonly run: Run;
  readonly exporting: Run;
  readonly result = signal<TaggedDocument>();
  /** How what the controls ask for differs from what the result was made from. */
  readonly change = computed((): "input" | "options" | undefined => {
    const [before, { handle }] = [this.result.value?.request, this.models.current];
    if (!before) return undefined;
    const now = handle && this.request(handle);
    if (now?.model.id !== before.model.id || now.text !== before.text || now.corrections !== before.corrections)
      return "input";
    const isOtherLevel = this.models.isThorough !== Boolean(before.model.transformer);
    if (isOtherLevel || now.model.transformer !== before.model.transformer) return "input";
    return optionsOf(now) === optionsOf(before) ? undefined : "options";
  });
  private readonly randomKey = randomKey();
  /** The options of the last attempt, which is not made again unasked if it failed or was stopped. */
  private tried = "";
  private readonly corrections: ReadonlySignal<TagRequest["corrections"]>;

  constructor(models: ModelList, corrections: Tagging["corrections"]) {
    this.models = models;
    this.corrections = corrections;
    this.run = models.connection.newRun();
    this.exporting = models.connection.newRun();
    this.batch = new CorpusInput("batch", models.connection, (isReplaced) => {
      if (isReplaced) this.keptColumns.value = [];
      if (this.result.value?.request.text !== undefined) return;
      this.result.value = undefined;
      this.run.clear();
    });
    // Another model or text waits for Redact. Any other change is applied as soon as nothing else is running.
    effect(() => {
      if (this.change.value !== "options" || models.connection.isBusy) return;
      const isNew = optionsOf(this.request(models.current.handle as ModelHandle)) !== this.tried;
      if (isNew) untracked(() => this.tag(this.result.value?.index));
    });
  }

  get hasOwnText(): boolean {
    return this.text.value.trim() !== "" && this.text.value !== EXAMPLE;
  }

  get isSafeHarbor(): boolean {
    return this.form.values.style === "safeHarbor";
  }

  get keepIds(): boolean {
    return this.form.values.keepIds && !this.isSafeHarbor;
  }

  /** The batch, if it is one table. */
  get table(): TableRequest | undefined {
    const [picked, format] = [this.batch.picked.value, this.batch.overview.value?.summary.format];
    if (picked?.files.length !== 1 || picked.choices.dataset || (format !== "table" && format !== "jsonl"))
      return undefined;
    const [file] = picked.files;
    return /\.zip$/i.test(file.path)
      ? undefined
      : { file, choices: picked.choices, keepColumn: this.keptColumns.value };
  }

  async tableOverview(): Promise<TableOverview | undefined> {
    const { table } = this;
    return table && this.models.connection.call((service) => service.tableOverview({ ...table, keepColumn: [] }));
  }

  tag(index = 0): void {
    this.exporting.clear();
    this.run.start(async (context) => {
      const { name, handle } = await this.models.ready(context);
      const request = this.request(handle);
      this.tried = optionsOf(request);
      const tagged = await this.models.connection.ask(context, (service, listener) =>
        service.tag(request, index, listener),
      );
      this.result.value = { ...tagged, request, index };
      this.models.update(name, { runsOn: tagged.runsOn });
      return `${tagged.summary} Tagged by ${tagged.runsOn}.`;
    });
  }

  copy({ redacted }: TaggedDocument): void {
    this.exporting.start(async () => {
      try {
        await navigator.clipboard.writeText(redacted);
        return "Copied.";
      } catch {
        throw new Error("The browser would not copy it. Download the text instead.");
      }
    });
  }

  download({ request, index }: TaggedDocument, format: ResultFormat): void {
    const { keepIds } = this;
    this.exporting.start(async (context) => {
      const file = await this.models.connection.ask(context, (service, listener) =>
        service.file({ ...request, keepIds }, format, index, listener),
      );
      saveAs(FILE_NAMES[format], file);
    });
  }

  downloadTable({ request }: TaggedDocument, table: TableRequest, part: "table" | "ids"): void {
    const { keepIds } = this;
    this.exporting.start(async (context) => {
      const { format, file, idTable, notes } = await this.models.connection.ask(context, (service, listener) =>
        service.table({ ...request, keepIds }, table, listener),
      );
      if (part === "ids") saveAs(FILE_NAMES.ids, new Blob([idTable], { type: "text/csv" }));
      else saveAs(`redacted.${format}`, file);
      return notes.join(" ");
    });
  }

  downloadReport({ request }: TaggedDocument, table?: TableRequest): void {
    const keepIds = this.keepIds && request.text === undefined;
    this.exporting.start(async (context) => {
      const file = await this.models.connection.ask(context, (service, listener) =>
        service.report({ ...request, keepIds }, table, listener),
      );
      saveAs("de-identification-report.html", file);
    });
  }

  private request(model: ModelHandle): TagRequest {
    const { input, keepIds, style, ...options } = this.form.values;
    const text = input === "text" ? this.text.value : undefined;
    const corrections = input === "text" ? undefined : this.corrections.value;
    const common = { ...options, model, text, corrections, key: this.randomKey };
    if (style === "safeHarbor") return { ...common, style: "placeholder", safeHarbor: true, otherMentions: true };
    return { ...common, style, key: this.key.value || this.randomKey, hasKey: this.key.value !== "" };
  }
}
