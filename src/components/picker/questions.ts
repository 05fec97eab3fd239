import { thousands } from "../../lib/core/wording.ts";
import type { Layer } from "../../lib/corpus/corpus.ts";
import type { ReadOptions } from "../../lib/corpus/formats/format.ts";
import { element, find, part } from "../dom.ts";

/** Only an error's message leaves a worker, so the loader's questions are known by the flags that they name. */
const WRITTEN = {
  // The list may be pasted from Python or JSON, with its brackets and quotes.
  tagNames: {
    asked: /--tag-names/,
    parse: (text: string) => text.match(/[^\s,[\]"']+/g) ?? undefined,
  },
  annotator: { asked: /--annotator/, parse: (text: string) => text.trim() || undefined },
};
const NAMES = Object.keys(WRITTEN) as (keyof typeof WRITTEN)[];

/** The choices that some files leave open, and for which they have to be read again. */
export class Questions {
  private readonly root: HTMLElement;
  private readonly layers: HTMLElement;

  constructor(root: HTMLElement, onAnswer: (options: ReadOptions) => void) {
    this.root = root;
    this.layers = part(root, "layers");
    this.layers.addEventListener("change", ({ target }) => {
      const chosen = [...this.layers.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value);
      if (chosen.length) onAnswer({ layer: chosen.join(",") });
      else (target as HTMLInputElement).checked = true;
    });
    for (const name of NAMES) {
      const field = find<HTMLInputElement>(part(root, name), "input");
      const answer = (): void => onAnswer({ [name]: WRITTEN[name].parse(field.value) });
      find(part(root, name), "button").addEventListener("click", answer);
      field.addEventListener("keydown", ({ key }) => key === "Enter" && answer());
    }
  }

  showLayers(layers: readonly Layer[]): void {
    const focused = this.layers.querySelector<HTMLInputElement>(":focus")?.value;
    const boxes = layers.map(({ name, chosen }) =>
      element("input", { type: "checkbox", value: name, defaultChecked: chosen }),
    );
    const labels = layers.map(({ name, entities }, i) =>
      element("label", {}, boxes[i], `${name} (${thousands(entities)})`),
    );
    this.layers.hidden = layers.length < 2;
    this.layers.replaceChildren("Layers to read:", ...labels);
    boxes.find(({ value }) => value === focused)?.focus();
  }

  /** For when the files could not be read with the layers that were ticked. */
  revertLayers(): void {
    for (const box of this.layers.querySelectorAll("input")) box.checked = box.defaultChecked;
  }

  /** Shows each field that one of the loader's messages asks for, or whose answer may need mending. */
  showFields(messages: readonly string[], given: ReadOptions = {}): void {
    for (const name of NAMES) {
      const line = part(this.root, name);
      line.hidden = !given[name] && !messages.some((message) => WRITTEN[name].asked.test(message));
      find<HTMLInputElement>(line, "input").value = [given[name] ?? []].flat().join(", ");
    }
  }
}
