import { type Exhibit, runJson } from "../../../lib/cells/exhibit.ts";
import { messageOf } from "../../../lib/core/errors.ts";
import { counted, listed } from "../../../lib/core/wording.ts";
import { element, find, part } from "../../dom.ts";
import { saveAs } from "../../save.ts";
import type { CellElement } from "../cell.ts";
import type { NotebookContext } from "../context.ts";
import { RecordChoices } from "./choices.ts";
import { offerReplay } from "./replay.ts";

const BUSY = "Something is running. Wait for it, or stop it, and then try again.";

/** Saves, opens, shows, replays and compares run records. */
export class RecordsFold {
  private readonly root: HTMLElement;
  private readonly context: NotebookContext;
  private readonly choices: RecordChoices;
  private readonly chosen: HTMLSelectElement;
  private readonly other: HTMLSelectElement;
  private readonly outcome: HTMLElement;
  private work = Promise.resolve();

  constructor(root: HTMLElement, context: NotebookContext) {
    this.root = root;
    this.context = context;
    this.choices = new RecordChoices(context);
    this.chosen = part(root, "chosen") as HTMLSelectElement;
    this.other = part(root, "other") as HTMLSelectElement;
    this.outcome = part(root, "outcome");
    const actions: Record<string, () => Promise<void>> = {
      save: () =>
        this.saveShown("run.json", "application/json", async (exhibits) =>
          runJson(context.description.study, exhibits),
        ),
      report: () =>
        this.saveShown("report.html", "text/html", (exhibits) =>
          context.connection.records((records) => records.report(exhibits, context.settings.values)),
        ),
      show: async () => this.show(await this.choices.exhibitsOf(this.chosen)),
      uncover: () => this.show([]),
      replay: () => this.replay(),
      compare: () => this.compare(),
    };
    for (const [action, act] of Object.entries(actions))
      find(root, `[data-action="${action}"]`).addEventListener("click", () => this.attempt(act));
    const input = find<HTMLInputElement>(root, "input");
    find(root, '[data-action="open"]').addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      input.value = "";
      if (files.length) this.attempt(() => this.open(files));
    });
    for (const cell of context.cells) cell.root.addEventListener("result", () => this.noteCovering());
  }

  /** One action at a time, in the order of asking. */
  private attempt(act: () => Promise<void>): void {
    this.work = this.work.then(async () => {
      part(this.root, "refusal").textContent = "";
      this.root.ariaBusy = "true";
      this.say("One moment…");
      try {
        await act();
      } catch (error) {
        this.say("");
        part(this.root, "refusal").textContent = messageOf(error);
      }
      this.root.ariaBusy = null;
    });
  }

  /** A record holds results of one set of files: those that are loaded, if any result is theirs. */
  private async saveShown(name: string, type: string, write: (exhibits: Exhibit[]) => Promise<string>): Promise<void> {
    const { cells, inputs } = this.context;
    const computed = cells.filter(({ exhibit }) => exhibit && !exhibit.precomputed);
    const originOf = (cell: CellElement): string => (cell.exhibit?.loaded ? "a record" : (cell.own?.inputs ?? ""));
    const origins = computed.map(originOf);
    const origin = origins.includes(inputs) ? inputs : origins[0];
    const others = computed.filter((cell) => originOf(cell) !== origin);
    const shown = await Promise.all(cells.flatMap((cell) => (others.includes(cell) ? [] : this.context.shown(cell))));
    this.save(name, type, await write(shown.map(({ exhibit }) => exhibit)));
    if (others.length)
      part(this.root, "news").append(
        ` Left out, as computed on other data: ${listed(others.map(({ number }) => number))}.`,
      );
  }

  private save(name: string, type: string, content: string): void {
    const file = `${this.context.description.study}-${name}`;
    saveAs(file, new Blob([content], { type }));
    this.say(`Saved as ${file}.`);
  }

  /** All are read before anything changes. The first is shown, and a second is chosen to compare it with. */
  private async open(files: File[]): Promise<void> {
    const runs = await Promise.all(files.map((file) => this.choices.read(file, file.name)));
    runs.forEach((run, i) => {
      const [asChosen, asOther] = [this.chosen, this.other].map((list) => this.choices.add(run, files[i].name, list));
      if (i === 0) asChosen.selected = true;
      if (i === 1) asOther.selected = true;
    });
    await this.show(runs[0].exhibits);
    part(this.root, "news").append(...runs.flatMap(({ warnings }) => warnings.map((warning) => ` ${warning}`)));
  }

  /** Lays exhibits over their cells, and gives every other cell back its own. */
  private async show(exhibits: Exhibit[]): Promise<void> {
    const { cells, connection, settings, queue } = this.context;
    const own = cells.some(({ exhibit }) => exhibit?.loaded) ? await this.choices.ofPage() : [];
    const wanted = cells.map(
      (cell, i) => exhibits.find(({ id }) => id === cell.id) ?? (cell.exhibit?.loaded && own[i]),
    );
    const renderings = await Promise.all(
      wanted.map((exhibit) => exhibit && connection.call((remote) => remote.render(exhibit, false, settings.values))),
    );
    if (queue.isBusy) throw new Error(BUSY);
    const hadFocus = part(this.root, "covering").contains(document.activeElement);
    cells.forEach((cell, i) => {
      const [exhibit, rendering] = [wanted[i], renderings[i]];
      if (!exhibit || !rendering) return;
      cell.lay(exhibit.loaded ? exhibit : undefined, rendering);
    });
    if (hadFocus) find(this.root, '[data-action="show"]').focus();
    this.say(exhibits.length ? `Showing ${counted(exhibits.length, "exhibit")} of the record.` : "Put back.");
  }

  private noteCovering(): void {
    part(this.root, "covering").hidden = !this.context.cells.some(({ exhibit }) => exhibit?.loaded);
  }

  private async replay(): Promise<void> {
    if (this.context.queue.isBusy) throw new Error(BUSY);
    const exhibits = await this.choices.exhibitsOf(this.chosen);
    await offerReplay(this.context, exhibits, { say: (message) => this.say(message), outcome: this.outcome });
  }

  private async compare(): Promise<void> {
    const lists = [this.chosen, this.other];
    const names = lists.map((list) => list.selectedOptions[0].text);
    const [a, b] = await Promise.all(lists.map((list) => this.choices.exhibitsOf(list)));
    const { html, markdown } = await this.context.connection.records((records) => records.compare(a, b));
    const button = element("button", { type: "button", className: "link" }, "Save the comparison as Markdown");
    button.addEventListener("click", () => this.save("comparison.md", "text/markdown", markdown));
    // The HTML comes from our own renderer, which escapes every text.
    this.outcome.replaceChildren(element("div", { innerHTML: html }), button);
    this.say(`A is “${names[0]}” and B is “${names[1]}”.`);
  }

  private say(message: string): void {
    part(this.root, "news").textContent = message;
  }
}
