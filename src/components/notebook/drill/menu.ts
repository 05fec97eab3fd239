import { element } from "../../dom.ts";

/** A labelled select over values of any type. Its options hold positions, so no label of a reader's is an attribute. */
export class Menu<T> {
  private readonly select = element("select");
  private readonly caption = element("span");
  readonly root = element("label", { className: "setting", hidden: true }, this.caption, this.select);
  private values: T[] = [];
  private words = "";

  constructor(onChange: (value: T) => void) {
    this.select.addEventListener("change", () => onChange(this.values[this.select.selectedIndex]));
  }

  /** It is hidden when there is nothing to choose between. */
  offer(caption: string, options: [value: T, words: string][], chosen: T): void {
    this.caption.textContent = caption;
    this.values = options.map(([value]) => value);
    // Options that are replaced close the list that a reader may have open.
    const words = JSON.stringify(options);
    if (words !== this.words) this.select.replaceChildren(...options.map(([, words], i) => new Option(words, `${i}`)));
    this.words = words;
    this.select.selectedIndex = this.values.indexOf(chosen);
    this.root.hidden = options.length < 2;
  }
}
