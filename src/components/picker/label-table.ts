import { listed, thousands } from "../../lib/core/wording.ts";
import type { LabelMap } from "../../lib/corpus/labels.ts";
import { element, find, part } from "../dom.ts";
import { labelField, labelMapOf } from "./label-field.ts";

/** A corpus's labels, each with a field for the name that it is to go by. */
export class LabelTable {
  private readonly root: HTMLDetailsElement;

  constructor(root: HTMLElement) {
    this.root = root as HTMLDetailsElement;
  }

  private get fields(): HTMLInputElement[] {
    return [...this.root.querySelectorAll("input")];
  }

  get map(): LabelMap {
    return labelMapOf(this.fields);
  }

  /** The labels as they are after mapping. */
  get names(): string[] {
    return [...new Set(this.fields.map(({ value }) => value.trim()).filter(Boolean))];
  }

  show(counts: [label: string, count: number][], map: LabelMap = []): void {
    const names = new Map(map);
    const rows = counts.map(([label, count]) => {
      const field = labelField(label);
      if (names.has(label)) field.value = names.get(label) ?? "";
      field.setAttribute("list", find(this.root, "datalist").id);
      const cells = [element("td", {}, thousands(count)), element("td", {}, field)];
      return element("tr", {}, element("th", { scope: "row", className: "words" }, label), ...cells);
    });
    this.root.hidden = !rows.length;
    find(this.root, "tbody").replaceChildren(...rows);
  }

  /** Offers the labels of the page's other corpus as names, and points out those that have no partner there. */
  compare(others: string[], consequence = "left out"): void {
    const alone = others.length ? this.names.filter((name) => !others.includes(name)) : [];
    find(this.root, "datalist").replaceChildren(...others.map((value) => element("option", { value })));
    part(this.root, "unmatched").textContent = alone.length
      ? `Not in the other corpus, and so ${consequence}: ${listed(alone)}. Its labels are: ${listed(others)}.`
      : "";
    if (alone.length) this.root.open = true;
  }
}
