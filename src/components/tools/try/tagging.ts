import { thousands } from "../../../lib/core/wording.ts";
import type { ModelHandle, TagRequest, TestRequest } from "../../../lib/tools/try/model-service.ts";
import type { ResultFormat } from "../../../lib/tools/try/output.ts";
import { TAGGING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { find, part } from "../../dom.ts";
import { saveAs } from "../../save.ts";
import { hydratePickers } from "../../shared/corpus/NotebookPicker.tsx";
import { Form, onAction } from "./form.ts";
import type { Entry, Models } from "./models.ts";
import type { Runner, Task } from "./runner.ts";

const FILE_NAMES: Record<string, string> = {
  text: "redacted.txt",
  zip: "redacted.zip",
  jsonl: "redacted.jsonl",
  found: "tagged-not-redacted.jsonl",
};

interface Shown {
  request: TagRequest;
  index: number;
  documents: number;
  redacted: string;
}

const optionsOf = ({ model, text, ...options }: TagRequest): string => JSON.stringify([model.card, options]);

/** Text in, and the same text without what the current model finds. */
export class Tagging {
  private readonly root: HTMLElement;
  private readonly runner: Runner;
  private readonly models: Models;
  private readonly form: Form<typeof TAGGING_PARAMETERS>;
  private readonly text: HTMLTextAreaElement;
  private readonly key: HTMLInputElement;
  private readonly number: HTMLInputElement;
  private readonly randomKey = crypto.getRandomValues(new Uint32Array(8)).join("-");
  private shown?: Shown;

  constructor(root: HTMLElement, runner: Runner, models: Models, onChange: () => void) {
    this.root = root;
    this.runner = runner;
    this.models = models;
    this.form = new Form(root, TAGGING_PARAMETERS, onChange);
    this.text = find(root, "textarea");
    this.key = find(root, "[data-key]");
    this.number = find(root, "[data-number]");
    hydratePickers(root, runner.connection, () => {
      if (this.shown?.request.text === undefined) this.clear();
    });
    this.text.addEventListener("input", () => this.markStale());
    this.key.addEventListener("change", onChange);
    this.number.addEventListener("change", () => this.turnTo(Math.round(this.number.valueAsNumber || 1) - 1));
    onAction(root, "tag", () => this.tag(0));
    onAction(root, "previous", () => this.turnTo((this.shown?.index ?? 0) - 1));
    onAction(root, "next", () => this.turnTo((this.shown?.index ?? 0) + 1));
    onAction(root, "copy", () => this.copy());
    for (const format of Object.keys(FILE_NAMES) as ResultFormat[]) onAction(root, format, () => this.save(format));
  }

  use({ model, labels }: Entry & { model: ModelHandle }): Omit<TestRequest, "source"> {
    return {
      model: { ...model, card: { ...model.card, labelMap: labels.map, kinds: labels.kinds } },
      otherMentions: this.form.values.otherMentions,
    };
  }

  /** Another model or text waits for Tag. Any other change is applied at once, when nothing else is running. */
  refresh(): void {
    const { input, style } = this.form.values;
    const threshold = this.models.current.threshold?.value ?? 1;
    part(this.root, "pasted").hidden = input !== "text";
    part(this.root, "batch").hidden = input !== "batch";
    part(this.root, "first-time").hidden = this.models.current.model !== undefined;
    part(this.root, "surrogates").hidden = style !== "surrogate";
    part(this.root, "stock-warning").hidden = (this.shown?.request.model.origin ?? "stock") !== "stock";
    this.form.show("recallFirst", threshold < 1);
    (this.form.control("recallFirst").nextElementSibling as HTMLElement).textContent =
      `Recall first (threshold ${threshold})`;
    if (this.markStale() === "options") this.tag(this.shown?.index ?? 0);
  }

  private request(entry: Entry & { model: ModelHandle }): TagRequest {
    const { input, style, dateOrder, recallFirst } = this.form.values;
    return {
      ...this.use(entry),
      ...{ style, dateOrder, key: this.key.value || this.randomKey },
      text: input === "text" ? this.text.value : undefined,
      recallFirst,
    };
  }

  /** Dims the result if it is not what the controls ask for, and tells what differs. */
  private markStale(): "input" | "options" | undefined {
    if (!this.shown) return undefined;
    const { request: before } = this.shown;
    const entry = this.models.current;
    const now = entry.model && this.request({ ...entry, model: entry.model });
    const isSame = now?.model.id === before.model.id && now.text === before.text;
    const change = !isSame ? "input" : optionsOf(now) === optionsOf(before) ? undefined : "options";
    this.root.dataset.result = change ? "stale" : "fresh";
    part(this.root, "stale").hidden = !change;
    part(this.root, "exports").hidden = change !== undefined;
    return change;
  }

  private clear(): void {
    this.shown = undefined;
    part(this.root, "result").hidden = true;
    for (const name of ["found", "redacted", "id", "said"]) part(this.root, name).replaceChildren();
  }

  private turnTo(index: number): void {
    if (this.shown) this.tag(Math.max(0, Math.min(index, this.shown.documents - 1)));
  }

  private async tag(index: number): Promise<void> {
    const isDone = await this.runner.run(this.root, async (task) => {
      const entry = await this.models.ready(task);
      const request = this.request(entry);
      const sheet = await task.call((service, tell) => service.tag(request, index, tell));
      const { documents, redacted } = sheet;
      this.shown = { request, index: Math.min(index, documents - 1), documents, redacted };
      this.models.ranOn(entry, sheet.runsOn);
      part(this.root, "found").innerHTML = sheet.foundHtml;
      part(this.root, "redacted").innerHTML = sheet.redactedHtml;
      part(this.root, "id").textContent = sheet.id;
      part(this.root, "cut").textContent = sheet.notes.join(" ");
      this.showFrame(this.shown);
      return `${sheet.summary} Tagged by ${sheet.runsOn}.`;
    });
    if (isDone) this.refresh();
  }

  private showFrame({ request, index, documents }: Shown): void {
    const isBatch = request.text === undefined;
    part(this.root, "result").hidden = false;
    for (const own of this.root.querySelectorAll<HTMLElement>("[data-batch-only]")) own.hidden = !isBatch;
    part(this.root, "count").textContent = `of ${thousands(documents)}`;
    Object.assign(this.number, { max: documents, value: index + 1 });
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.shown?.redacted ?? "");
      part(this.root, "copied").textContent = "Copied.";
    } catch {
      part(this.root, "copied").textContent = "The browser would not copy it. Download the text instead.";
    }
    setTimeout(() => part(this.root, "copied").replaceChildren(), 5000);
  }

  private save(format: ResultFormat): void {
    const { request, index } = this.shown as Shown;
    const said = part(this.root, "said").textContent ?? "";
    this.runner.run(this.root, async (task: Task) => {
      saveAs(FILE_NAMES[format], await task.call((service, tell) => service.file(request, format, index, tell)));
      return said;
    });
  }
}
