import { effect, signal, untracked } from "@preact/signals";
import type { ModelService, TagRequest } from "../../../lib/tools/try/model-service.ts";
import type { ResultFormat } from "../../../lib/tools/try/output.ts";
import type { TableRequest } from "../../../lib/tools/try/table-download.ts";
import { saveAs } from "../../save.ts";
import type { ModelList } from "../../shared/model/model-list.ts";
import type { Run, RunContext, RunWork } from "../../shared/run.ts";
import type { RedactionSettings } from "./redaction-settings.ts";

export const FILE_NAMES: Record<ResultFormat, string> = {
  text: "redacted.txt",
  zip: "redacted.zip",
  jsonl: "redacted.jsonl",
  found: "tagged-not-redacted.jsonl",
  mentions: "mentions-not-redacted.csv",
  ids: "key-to-pseudonyms-not-redacted.csv",
};

export type TaggedDocument = Awaited<ReturnType<ModelService["tag"]>>;

/** Stands for what a result is made from. Another `input` has to be tagged anew, and other `options` need not be. */
interface Origin {
  input: string;
  options: string;
}

const keyOf = ({ input, options }: Origin): string => input + options;

/** Some text, and the same without what the current model finds in it. */
export abstract class Tagging {
  readonly models: ModelList;
  readonly choices: RedactionSettings;
  readonly run: Run;
  readonly exporting: Run;
  readonly result = signal<TaggedDocument & { index: number; origin: Origin }>();
  /** An attempt that failed or was stopped is not made again unasked. */
  private tried = "";

  constructor(models: ModelList, choices: RedactionSettings, run: Run) {
    this.models = models;
    this.choices = choices;
    this.run = run;
    this.exporting = models.connection.newRun();
  }

  protected abstract get input(): Pick<TagRequest, "text" | "corrections">;
  /** Whether a stale result is made again without being asked for. */
  protected abstract get followsChange(): boolean;
  abstract get keepIds(): boolean;

  protected get origin(): Origin {
    const { models, input } = this;
    const { labelMap, kinds, threshold } = models.current.handle?.card ?? {};
    const transformer = models.isThorough && (models.transformer.current?.id ?? "");
    return {
      input: JSON.stringify([models.currentName.value, transformer, input.text, input.corrections?.revision]),
      options: JSON.stringify([labelMap, kinds, threshold, models.terms.value, this.choices.options]),
    };
  }

  get isStale(): boolean {
    const result = this.result.value;
    return result !== undefined && keyOf(result.origin) !== keyOf(this.origin);
  }

  /** From now on a change is applied as soon as nothing else is running, so fast typing builds no queue. */
  follow(): void {
    effect(() => {
      if (!this.isStale) {
        this.tried = "";
        return this.run.clear();
      }
      const isDue = this.followsChange && keyOf(this.origin) !== this.tried;
      if (isDue && !this.run.isRunning && !this.models.connection.isBusy)
        untracked(() => this.tag(this.result.value?.index));
    });
  }

  tag(index = 0): void {
    this.tried = keyOf(this.origin);
    this.exporting.clear();
    this.run.start(async (context) => {
      const request = await this.request(context);
      const [name, origin] = [this.models.currentName.value, this.origin];
      this.tried = keyOf(origin);
      const tagged = await this.models.connection.ask(context, (service, listener) =>
        service.tag(request, index, listener),
      );
      this.result.value = { ...tagged, index, origin };
      this.models.update(name, { runsOn: tagged.runsOn });
    });
  }

  copy(): void {
    this.exporting.start(async () => {
      try {
        await navigator.clipboard.writeText(this.result.value?.redacted ?? "");
        return "Copied.";
      } catch {
        throw new Error("The browser would not copy it. Download the text instead.");
      }
    });
  }

  download(format: ResultFormat): void {
    const index = this.result.value?.index ?? 0;
    this.export(async (request, context) => {
      const file = await this.models.connection.ask(context, (service, listener) =>
        service.file(request, format, index, listener),
      );
      saveAs(FILE_NAMES[format], file);
    });
  }

  downloadReport(table?: TableRequest): void {
    this.export(async (request, context) => {
      const file = await this.models.connection.ask(context, (service, listener) =>
        service.report(request, table, listener),
      );
      saveAs("de-identification-report.html", file);
    });
  }

  protected export(write: (request: TagRequest, context: RunContext) => ReturnType<RunWork>): void {
    this.exporting.start(async (context) => {
      const request = { ...(await this.request(context)), keepIds: this.keepIds };
      return (await write(request, context)) ?? undefined;
    });
  }

  private async request(context: RunContext): Promise<TagRequest> {
    const { handle } = await this.models.ready(context);
    return { ...this.choices.options, ...this.input, model: handle };
  }
}
