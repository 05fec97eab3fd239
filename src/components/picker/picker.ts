import { proxy } from "comlink";
import type { PickedFile } from "../../lib/cells/shelf.ts";
import { InputError, located, messageOf } from "../../lib/core/errors.ts";
import { counted, listed, percent, thousands } from "../../lib/core/wording.ts";
import type { CorpusSummary } from "../../lib/corpus/summary.ts";
import type { ShelfConnection } from "../connection.ts";
import { element, find, part } from "../notebook/dom.ts";
import { droppedFiles, pickedFiles } from "./dropped.ts";
import { LabelTable } from "./label-table.ts";

/** Where a reader brings a corpus for one role, sees what was understood, and maps its labels. */
export class CorpusPicker {
  readonly labels: LabelTable;
  private readonly root: HTMLElement;
  private readonly role: string;
  private readonly connection: ShelfConnection;
  private readonly onChange: () => void;
  private readonly empty: string;

  constructor(root: HTMLElement, connection: ShelfConnection, onChange: () => void) {
    this.root = root;
    this.labels = new LabelTable(part(root, "labels"));
    this.role = root.dataset.corpus as string;
    this.connection = connection;
    this.onChange = onChange;
    this.empty = part(root, "summary").textContent ?? "";
    for (const input of root.querySelectorAll<HTMLInputElement>("[data-input]")) {
      find(root, `[data-pick="${input.dataset.input}"]`).addEventListener("click", () => input.click());
      input.addEventListener("change", () => {
        this.load(Promise.resolve(pickedFiles(input.files)));
        input.value = "";
      });
    }
    // Some browsers report an empty folder as a cancelled dialog, and nothing tells the two apart.
    find(root, '[data-input="folder"]').addEventListener("cancel", () => {
      part(root, "problem").textContent =
        "No files were chosen. If you chose a folder, it is empty: choose one that holds annotated notes.";
    });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      root.addEventListener(type, (event) => {
        event.preventDefault();
        root.classList.toggle("receiving", type === "dragover");
        if (type === "drop" && event.dataTransfer) this.load(droppedFiles(event.dataTransfer));
      });
    }
    find(root, '[data-action="forget"]').addEventListener("click", () => this.forget());
    part(root, "labels").addEventListener("change", () => this.mapLabels());
  }

  private load(picked: Promise<PickedFile[]>): Promise<void> {
    return this.attempt(async (say) => {
      const files = await picked;
      if (!files.length) throw new InputError("That folder is empty.", "Choose one that holds annotated notes.");
      say(`Reading ${counted(files.length, "file")}…`);
      const onProgress = proxy(
        (fraction: number) =>
          this.root.ariaBusy && say(`Reading ${counted(files.length, "file")}: ${percent(fraction, 0)}`),
      );
      const { summary } = await this.connection.shelf((shelf) => shelf.load(this.role, files, {}, onProgress));
      this.connection.corpora.set(this.role, { files, choices: {} });
      this.showDetails(summary);
      return describe(summary);
    });
  }

  private mapLabels(): Promise<void> {
    const choices = { labels: this.labels.map };
    return this.attempt(async () => {
      const { summary } = await this.connection.shelf((shelf) => shelf.choose(this.role, choices));
      Object.assign(this.connection.corpora.get(this.role) ?? {}, { choices });
      return describe(summary);
    });
  }

  private forget(): Promise<void> {
    return this.attempt(async () => {
      this.connection.corpora.delete(this.role);
      this.showDetails(undefined);
      await this.connection.shelf((shelf) => shelf.forget(this.role));
      return this.empty;
    });
  }

  /** Shows the summary that `change` gives, or its error beside the summary as it was. */
  private async attempt(change: (say: (text: string) => void) => Promise<string>): Promise<void> {
    const summary = part(this.root, "summary");
    const before = summary.textContent;
    part(this.root, "problem").textContent = "";
    this.root.ariaBusy = "true";
    try {
      summary.textContent = await change((text) => summary.replaceChildren(text));
      this.onChange();
    } catch (error) {
      summary.textContent = before;
      part(this.root, "problem").textContent = messageOf(error);
    }
    this.root.ariaBusy = null;
  }

  private showDetails(summary: CorpusSummary | undefined): void {
    const warnings = summary?.warnings ?? [];
    const warningsFold = part(this.root, "warnings") as HTMLDetailsElement;
    find(this.root, '[data-action="forget"]').hidden = !summary;
    warningsFold.hidden = !warnings.length;
    warningsFold.open = warnings.length <= 5;
    find(warningsFold, "summary").textContent = counted(warnings.length, "warning");
    find(warningsFold, "ul").replaceChildren(
      ...warnings.map((warning) => element("li", {}, located(warning.message, warning))),
    );
    this.labels.show(summary?.labels ?? {});
  }
}

function describe({ format, documents, entities, labels, types, patients, splits, unlabelled }: CorpusSummary): string {
  const some = (count: number, noun: string): string[] => (count ? [counted(count, noun)] : []);
  const sizes = [
    counted(documents, "annotated document"),
    `${counted(entities, "entity", "entities")} of ${counted(Object.keys(labels).length, "label")}`,
    ...some(Object.keys(types).length, "type"),
    ...some(patients, "patient"),
    ...some(unlabelled, "unlabelled text"),
  ];
  const given = Object.entries(splits).map(([split, count]) => `${thousands(count)} ${split}`);
  return `Your files (${format}): ${listed(sizes)}.${given.length ? ` Given splits: ${listed(given)}.` : ""}`;
}
