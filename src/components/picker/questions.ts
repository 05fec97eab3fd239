import { thousands } from "../../lib/core/wording.ts";
import type { Layer } from "../../lib/corpus/corpus.ts";
import type { ReadOptions } from "../../lib/corpus/formats/format.ts";
import { element, find, part } from "../notebook/dom.ts";

/** Only an error's message leaves a worker, so the loader's wish for tag names is known by its words. */
const ASKS_FOR_NAMES = /--tag-names/;

/** The choices that some files leave open, and for which they have to be read again. */
export class Questions {
  private readonly layers: HTMLElement;
  private readonly names: HTMLElement;
  private readonly field: HTMLInputElement;

  constructor(root: HTMLElement, onAnswer: (options: ReadOptions) => void) {
    this.layers = part(root, "layers");
    this.names = part(root, "tag-names");
    this.field = find(this.names, "input");
    this.layers.addEventListener("change", ({ target }) => {
      const chosen = [...this.layers.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value);
      if (chosen.length) onAnswer({ layer: chosen.join(",") });
      else (target as HTMLInputElement).checked = true;
    });
    // The list may be pasted from Python or JSON, with its brackets and quotes.
    const answer = (): void => onAnswer({ tagNames: this.field.value.match(/[^\s,[\]"']+/g) ?? undefined });
    find(this.names, "button").addEventListener("click", answer);
    this.field.addEventListener("keydown", ({ key }) => key === "Enter" && answer());
  }

  showLayers(layers: readonly Layer[]): void {
    const focused = this.layers.querySelector<HTMLInputElement>(":focus")?.value;
    const boxes = layers.map(({ name, chosen }) =>
      element("input", { type: "checkbox", value: name, checked: chosen }),
    );
    const labels = layers.map(({ name, entities }, i) =>
      element("label", {}, boxes[i], `${name} (${thousands(entities)})`),
    );
    this.layers.hidden = layers.length < 2;
    this.layers.replaceChildren("Layers to read:", ...labels);
    boxes.find(({ value }) => value === focused)?.focus();
  }

  /** Shows the field if one of the loader's messages asks for it, or if names were given and may need mending. */
  showNames(messages: readonly string[], { tagNames }: ReadOptions = {}): void {
    this.names.hidden = !tagNames && !messages.some((message) => ASKS_FOR_NAMES.test(message));
    this.field.value = tagNames?.join(", ") ?? "";
  }
}
