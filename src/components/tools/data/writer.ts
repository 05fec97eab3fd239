import { messageOf } from "../../../lib/core/errors.ts";
import type { CorpusFormat, Download } from "../../../lib/tools/data/convert.ts";
import { element, part } from "../../dom.ts";
import { warningItems } from "../../picker/folds.ts";
import { saveAs } from "../../save.ts";

/** A button for each format, and what the last download could not hold. */
export class Writer {
  private readonly root: HTMLElement;
  private readonly buttons: HTMLButtonElement[];

  constructor(root: HTMLElement, write: (format: CorpusFormat) => Promise<Download>) {
    this.root = root;
    this.buttons = [...root.querySelectorAll<HTMLButtonElement>("[data-format]")];
    for (const button of this.buttons) {
      button.addEventListener("click", () => this.download(write(button.dataset.format as CorpusFormat)));
    }
  }

  reset(isReady: boolean): void {
    for (const button of this.buttons) button.disabled = !isReady;
    this.say([], "");
  }

  private async download(writing: Promise<Download>): Promise<void> {
    this.say([element("li", {}, "Writing…")], "");
    try {
      const { name, file, warnings } = await writing;
      saveAs(name, file);
      this.say([element("li", {}, `Saved ${name}, which holds the documents' text.`), ...warningItems(warnings)], "");
    } catch (error) {
      this.say([], messageOf(error));
    }
  }

  private say(items: HTMLElement[], problem: string): void {
    part(this.root, "losses").replaceChildren(...items);
    part(this.root, "refusal").textContent = problem;
  }
}
