import { messageOf } from "../../../lib/core/errors.ts";
import { counted, thousands } from "../../../lib/core/wording.ts";
import type { DifferenceFilter, DifferencePage } from "../../../lib/tools/data/differences.ts";
import { find, part } from "../../dom.ts";
import { offer } from "../../picker/options.ts";
import { Pager } from "../../picker/pager.ts";

export type FetchDifferences = (subject: number, filter: DifferenceFilter, page: number) => Promise<DifferencePage>;

/** Pages through the places where two sets of spans differ. */
export class DifferenceList {
  private readonly root: HTMLElement;
  private readonly fetch: FetchDifferences;
  private readonly menus: HTMLSelectElement[];
  private readonly pager = new Pager("Page", (page) => this.turn(page));
  private turns = 0;

  constructor(root: HTMLElement, fetch: FetchDifferences) {
    this.root = root;
    this.fetch = fetch;
    this.menus = ["subject", "outcome", "label"].map((name) => find(root, `[data-filter="${name}"]`));
    find(root, "ol").before(this.pager.root);
    const [subject, ...filters] = this.menus;
    subject.addEventListener("change", () => this.start());
    for (const menu of filters) menu.addEventListener("change", () => this.turn(0));
  }

  show(subjects: string[]): Promise<void> {
    const [subject] = this.menus;
    offer(
      subject,
      subjects.map((name, i) => [String(i), name]),
    );
    (subject.parentElement as HTMLElement).style.display = subjects.length > 1 ? "" : "none";
    this.root.hidden = false;
    return this.start();
  }

  /** The excerpts leave the page. */
  clear(): void {
    this.turns++;
    this.root.hidden = true;
    for (const each of [find(this.root, "ol"), ...this.menus]) each.replaceChildren();
  }

  private start(): Promise<void> {
    for (const menu of this.menus.slice(1)) menu.replaceChildren();
    return this.turn(0);
  }

  private async turn(page: number): Promise<void> {
    const turn = ++this.turns;
    const [subject, outcome, label] = this.menus;
    const filter = { outcome: outcome.value, label: label.value };
    const shown = await this.fetch(Number(subject.value), filter, page).catch(messageOf);
    if (turn !== this.turns) return;
    part(this.root, "total").textContent = typeof shown === "string" ? shown : counted(shown.total, "place");
    if (typeof shown === "string") return;
    const kinds = shown.outcomes.map(([name, words, count]): [string, string] => [
      name,
      `${words} (${thousands(count)})`,
    ]);
    offer(outcome, [["", "Any"], ...kinds]);
    offer(label, [["", "Any"], ...shown.labels.map((name): [string, string] => [name, name])]);
    this.pager.show(shown.page, shown.pages);
    // The HTML comes from our own renderer, which escapes every text.
    find(this.root, "ol").innerHTML = shown.html;
  }
}
