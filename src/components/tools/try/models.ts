import { counted } from "../../../lib/core/wording.ts";
import type { ModelHandle } from "../../../lib/tools/try/model-service.ts";
import { FAMILY_NAMES } from "../../../lib/tools/try/parameters.ts";
import { element, find, part } from "../../dom.ts";
import { saveAs } from "../../save.ts";
import { pickedFiles } from "../../shared/files.ts";
import { onAction } from "./form.ts";
import { ModelLabels } from "./model-labels.ts";
import type { Runner, Task } from "./runner.ts";

export interface Entry {
  name: string;
  about: string;
  /** The stock model has none until it is first needed. */
  model?: ModelHandle;
  labels: ModelLabels;
  threshold?: { value: number; html: string };
  runsOn?: string;
  isUnsaved?: boolean;
}

const KIND_NAMES: Record<string, string> = { ...FAMILY_NAMES, pretrained: "ONNX token classifier" };
const STOCK = "A CRF that is trained in this tab, on synthetic radiology reports, when it is first used.";

/** The models of this visit, of which one is current. They are held as the files that saving would write. */
export class Models {
  private readonly root: HTMLElement;
  private readonly select: HTMLSelectElement;
  private readonly runner: Runner;
  private readonly onChange: () => void;
  private readonly entries: Entry[] = [{ name: "Stock de-identifier", about: STOCK, labels: new ModelLabels([]) }];
  private lastId = 0;

  constructor(root: HTMLElement, select: HTMLSelectElement, runner: Runner, onChange: () => void) {
    this.root = root;
    this.select = select;
    this.runner = runner;
    this.onChange = onChange;
    select.addEventListener("change", () => this.changed());
    part(root, "model-labels").addEventListener("change", onChange);
    onAction(root, "save", () => this.save());
    onAction(root, "forget", () => this.forget());
    for (const input of root.querySelectorAll<HTMLInputElement>("[data-load]")) {
      onAction(root, `load-${input.dataset.load}`, () => runner.isBusy || input.click());
      input.addEventListener("change", () => {
        this.load(pickedFiles(input.files));
        input.value = "";
      });
    }
    this.show();
  }

  get current(): Entry {
    return this.entries[this.select.selectedIndex];
  }

  get isStock(): boolean {
    return this.select.selectedIndex === 0;
  }

  get family(): string {
    return this.current.model?.kind ?? "crf";
  }

  nextId(): number {
    return ++this.lastId;
  }

  /** The current model, which is trained first if it is the stock one and new. */
  async ready(task: Task): Promise<Entry & { model: ModelHandle }> {
    const entry = this.current;
    if (!entry.model) {
      const { model, html } = await task.call((service, tell) => service.stock(this.nextId(), tell));
      const threshold = { value: model.card.threshold, html };
      const about = `A CRF, trained in this tab on ${counted(model.card.trainedOn.length, "synthetic radiology report")}.`;
      Object.assign(entry, { model, threshold, about, labels: new ModelLabels(model.labels) });
      this.changed();
    }
    return entry as Entry & { model: ModelHandle };
  }

  /** Makes a new model the current one, and returns its name. */
  add(model: ModelHandle, about: string, runsOn?: string): string {
    const numbers = this.entries.map(({ name }) => Number.parseInt(name, 10) || 0);
    const name = `${Math.max(...numbers) + 1}. ${KIND_NAMES[model.kind]}, ${model.origin}`;
    const labels = new ModelLabels(model.labels);
    this.entries.push({ name, about, model, labels, runsOn, isUnsaved: model.origin === "trained" });
    this.select.append(element("option", { selected: true }, name));
    this.changed();
    return name;
  }

  ranOn(entry: Entry, runsOn: string): void {
    entry.runsOn = runsOn;
    this.describe();
  }

  private load(files: ModelHandle["files"]): void {
    const work = async (task: Task): Promise<string> => {
      const { model, runsOn } = await task.call((service, tell) => service.load({ id: this.nextId(), files }, tell));
      return `“${this.add(model, `Loaded from ${files[0].path.split("/")[0]}.`, runsOn)}” is now the current model.`;
    };
    this.runner.run(this.root, work, { aftermath: "The current model is unchanged." });
  }

  private save(): void {
    const [{ path, file }] = (this.current.model as ModelHandle).files;
    saveAs(path, file);
    this.current.isUnsaved = false;
    this.describe();
  }

  private forget(): void {
    if (this.runner.isBusy) return;
    const { selectedIndex } = this.select;
    const [{ name }] = this.entries.splice(selectedIndex, 1);
    this.select.remove(selectedIndex);
    this.select.selectedIndex = this.entries.length - 1;
    if (this.runner.connection.isOpen) this.runner.connection.call((service) => service.forget()).catch(() => {});
    part(this.root, "said").textContent = `“${name}” is forgotten.`;
    find(this.root, '[data-do="load-file"]').focus();
    this.changed();
  }

  private changed(): void {
    this.show();
    this.onChange();
  }

  private show(): void {
    const { rows } = this.current.labels;
    part(this.root, "model-labels").hidden = !rows.length;
    find(part(this.root, "model-labels"), "tbody").replaceChildren(...rows);
    this.describe();
  }

  private describe(): void {
    const { name, about, model, runsOn } = this.current;
    for (const place of document.querySelectorAll("[data-model-name]")) place.textContent = name;
    part(this.root, "about").textContent = runsOn ? `${about} It is run by ${runsOn}.` : about;
    part(this.root, "saving").hidden = !model || model.origin === "loaded";
    find(this.root, '[data-do="save"]').textContent = model?.files[0].path.endsWith(".zip")
      ? "Save as a Hugging Face folder (zip)"
      : "Save the model file";
    find(this.root, '[data-do="forget"]').hidden = this.isStock;
    this.root.toggleAttribute(
      "data-unsaved",
      this.entries.some(({ isUnsaved }) => isUnsaved),
    );
  }
}
