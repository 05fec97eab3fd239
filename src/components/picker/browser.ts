import type { Filter, Leaf } from "../../lib/cells/browse.ts";
import { messageOf } from "../../lib/core/errors.ts";
import type { CorpusSummary } from "../../lib/corpus/summary.ts";
import { element } from "../dom.ts";
import { offer } from "./options.ts";
import { Pager } from "./pager.ts";

type Fetch = (filter: Filter, document: number, passage: number) => Promise<Leaf | undefined>;

const TYPING_PAUSE = 200;

/** Shows one passage of one document at a time. The corpus stays in the worker, and is searched there. */
export class DocumentBrowser {
  private readonly fetch: Fetch;
  private readonly search = element("input", { type: "text", spellcheck: false, autocomplete: "off" });
  private readonly menus = { label: element("select"), type: element("select"), split: element("select") };
  private readonly documents = new Pager("Document", (document) => this.turn(document, 0));
  private readonly passages = new Pager("Passage", (passage) => this.turn(this.document, passage));
  private readonly heading = element("p", { role: "status" });
  private readonly sheet = element("div", { className: "sheet", role: "group", ariaLabel: "Text", tabIndex: 0 });
  private document = 0;
  private turns = 0;

  constructor(root: HTMLElement, fetch: Fetch) {
    this.fetch = fetch;
    const { label, type, split } = this.menus;
    const controls = Object.entries({ Search: this.search, Label: label, Type: type, Split: split }).map(
      ([name, control]) => element("label", {}, name, Object.assign(control, { ariaLabel: name })),
    );
    const filters = element("div", { className: "filters" }, ...controls);
    root.replaceChildren(filters, this.documents.root, this.heading, this.sheet, this.passages.root);
    for (const menu of Object.values(this.menus)) menu.addEventListener("change", () => this.turn(0, 0));
    let timer: ReturnType<typeof setTimeout>;
    this.search.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.turn(0, 0), TYPING_PAUSE);
    });
  }

  /** Keeps its place, so that a change of labels can be watched. */
  show({ labels, types, splits }: CorpusSummary): Promise<void> {
    const { label, type, split } = this.menus;
    for (const [menu, counts] of new Map([
      [label, labels],
      [type, types],
      [split, splits],
    ])) {
      const names = Object.keys(counts);
      offer(menu, [["", "Any"], ...names.map((name): [string, string] => [name, name])]);
      (menu.parentElement as HTMLElement).style.display = names.length ? "" : "none";
    }
    return this.turn(this.document, 0);
  }

  private async turn(document: number, passage: number): Promise<void> {
    const turn = ++this.turns;
    const { label, type, split } = this.menus;
    const filter = { search: this.search.value, label: label.value, type: type.value, split: split.value };
    const leaf = await this.fetch(filter, document, passage).catch(messageOf);
    if (turn !== this.turns) return;
    if (typeof leaf === "object") return this.draw(leaf);
    this.heading.textContent = leaf ?? "No document matches.";
    this.sheet.hidden = this.documents.root.hidden = this.passages.root.hidden = true;
  }

  private draw({ document, documents, passage, passages, id, details, html }: Leaf): void {
    this.document = document;
    this.documents.show(document, documents);
    this.passages.show(passage, passages);
    this.heading.replaceChildren(element("strong", {}, id), ` · ${details.join(" · ")}`);
    this.sheet.hidden = false;
    // The HTML comes from our own renderer, which escapes every text.
    this.sheet.innerHTML = html;
    this.sheet.scrollTop = 0;
    const hit = this.sheet.querySelector(".found")?.getBoundingClientRect();
    if (hit) this.sheet.scrollTop = hit.top - this.sheet.getBoundingClientRect().top - this.sheet.clientHeight / 2;
  }
}
