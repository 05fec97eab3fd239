import type { ModelHandle, TestRequest } from "../../../lib/tools/try/model-service.ts";
import { type Source, TEST_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { part } from "../../dom.ts";
import { hydratePickers } from "../../shared/corpus/NotebookPicker.tsx";
import { Form, onAction } from "./form.ts";
import type { Entry, Models } from "./models.ts";
import type { Runner, Task } from "./runner.ts";

type Use = Omit<TestRequest, "source">;
type UseOf = (entry: Entry & { model: ModelHandle }) => Use;

/** What figures depend on, apart from the documents. */
const signatureOf = ({ model, ...rest }: Use): string => JSON.stringify([model.id, model.card.labelMap, rest]);

/** Scores the current model on annotated documents, and sets a CRF's threshold on them. */
export class Testing {
  private readonly root: HTMLElement;
  private readonly models: Models;
  private readonly form: Form<typeof TEST_PARAMETERS>;
  private readonly useOf: UseOf;
  private scored?: string;
  /** What each threshold was measured under. */
  private readonly measured = new WeakMap<object, string>();

  constructor(root: HTMLElement, runner: Runner, models: Models, useOf: UseOf, onThreshold: () => void) {
    this.root = root;
    this.models = models;
    this.useOf = useOf;
    this.form = new Form(root, TEST_PARAMETERS, () => this.refresh());
    hydratePickers(root, runner.connection, () => {
      // The examples of errors hold the documents' text.
      part(root, "scores").replaceChildren();
      this.scored = undefined;
      this.refresh();
    });
    onAction(root, "score", () => runner.run(root, (task) => this.score(task)));
    onAction(root, "threshold", async () => {
      if (await runner.run(root, (task) => this.setThreshold(task))) onThreshold();
    });
  }

  refresh(): void {
    const entry = this.models.current;
    const { model, threshold } = entry;
    const source = this.form.control("source").value;
    const signature = model ? signatureOf(this.useOf({ ...entry, model })) : "";
    const isCrf = this.models.family === "crf";
    part(this.root, "own").hidden = source !== "own";
    part(this.root, "thresholding").hidden = !isCrf;
    this.form.show("recall", isCrf);
    if (model && threshold && !this.measured.has(threshold)) {
      // The stock model's threshold comes with it, and was measured with the defaults.
      this.measured.set(threshold, signatureOf({ ...this.useOf({ ...entry, model }), otherMentions: true }));
    }
    part(this.root, "threshold-frame").hidden = !threshold;
    part(this.root, "threshold").innerHTML = threshold?.html ?? "";
    this.dim("threshold", threshold !== undefined && this.measured.get(threshold) !== signature);
    this.dim("scores", this.scored !== undefined && this.scored !== signature + source);
  }

  private dim(name: string, isStale: boolean): void {
    part(this.root, name).classList.toggle("stale", isStale);
    part(this.root, `${name}-stale`).hidden = !isStale;
  }

  private async score(task: Task): Promise<string> {
    const source = this.form.control("source").value as Source;
    const entry = await this.models.ready(task);
    const use = this.useOf(entry);
    const { html, runsOn } = await task.call((service, tell) => service.score({ ...use, source }, tell));
    part(this.root, "scores").innerHTML = html;
    this.scored = signatureOf(use) + source;
    this.models.ranOn(entry, runsOn);
    this.refresh();
    return `Scored “${entry.name}”.`;
  }

  private async setThreshold(task: Task): Promise<string> {
    const { source, recall } = this.form.values;
    const entry = await this.models.ready(task);
    const use = this.useOf(entry);
    const { card, html } = await task.call((service, tell) => service.threshold({ ...use, source }, recall, tell));
    entry.model.card = card;
    entry.threshold = { value: card.threshold, html };
    this.measured.set(entry.threshold, signatureOf(use));
    return entry.threshold.value < 1
      ? `The threshold of “${entry.name}” is now ${entry.threshold.value}. Tag uses it while Recall first is ticked.`
      : `“${entry.name}” needs no threshold for that recall.`;
  }
}
