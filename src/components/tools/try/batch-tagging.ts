import { type ReadonlySignal, signal } from "@preact/signals";
import type { TagRequest } from "../../../lib/tools/try/model-service.ts";
import type { TableOverview, TableRequest } from "../../../lib/tools/try/table-download.ts";
import { saveAs } from "../../save.ts";
import { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import type { ModelList } from "../../shared/model/model-list.ts";
import type { RedactionSettings } from "./redaction-settings.ts";
import { FILE_NAMES, Tagging } from "./tagging.ts";

/** The reader's files. Tagging them takes time, so it waits for Redact. */
export class BatchTagging extends Tagging {
  readonly files: CorpusInput;
  readonly keptColumns = signal<string[]>([]);
  private readonly corrections: ReadonlySignal<TagRequest["corrections"]>;

  constructor(models: ModelList, choices: RedactionSettings, corrections: BatchTagging["corrections"]) {
    super(models, choices, models.connection.newRun());
    this.corrections = corrections;
    this.files = new CorpusInput("batch", models.connection, (isReplaced) => {
      if (isReplaced) this.keptColumns.value = [];
      this.result.value = undefined;
      this.run.clear();
    });
  }

  get keepIds(): boolean {
    return this.choices.keepIds;
  }

  /** The files, if they are one table. */
  get table(): TableRequest | undefined {
    const [picked, format] = [this.files.picked.value, this.files.overview.value?.summary.format];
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

  downloadTable(table: TableRequest, part: "table" | "ids"): void {
    this.export(async (request, context) => {
      const { format, file, idTable, notes } = await this.models.connection.ask(context, (service, listener) =>
        service.table(request, table, listener),
      );
      if (part === "ids") saveAs(FILE_NAMES.ids, new Blob([idTable], { type: "text/csv" }));
      else saveAs(`redacted.${format}`, file);
      return notes.join(" ");
    });
  }

  protected get input(): Pick<TagRequest, "corrections"> {
    return { corrections: this.corrections.value };
  }

  protected get followsChange(): boolean {
    return this.result.value?.origin.input === this.origin.input;
  }
}
