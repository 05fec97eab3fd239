import { proxy } from "comlink";
import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import type { DataService, Task } from "../../../lib/tools/data/data-service.ts";
import type { DataRole, ReviewSettings } from "../../../lib/tools/data/reviewer.ts";
import type { Generator } from "../../../lib/tools/data/synthetic.ts";
import deskUrl from "../../../workers/data-service.ts?worker&url";
import { Connection } from "../../connection.ts";
import { find } from "../../dom.ts";
import { ignoreStrayDrops } from "../../picker/dropped.ts";
import { CorpusPicker } from "../../picker/picker.ts";
import { keepInputs } from "../../privacy/parts.ts";
import { warnWhile } from "../../privacy/unsaved.ts";
import { listenForSources, loadSynthetic } from "./sources.ts";
import { TaskElement, type TaskHost } from "./task.ts";
import { Writer } from "./writer.ts";

/** A system's output is read against the texts of other roles, so it needs them, and goes when their files change. */
const NEEDS: Partial<Record<DataRole, DataRole[]>> = {
  system: ["corpus"],
  rival: ["corpus"],
  permuted: ["corpus", "donor"],
};

/** What becomes of a label that the gold corpus lacks. */
const UNMATCHED: Partial<Record<DataRole, string>> = {
  second: "counted as disagreements",
  system: "counted as wrong",
  rival: "counted as wrong",
  permuted: "left out",
  training: "counted as wrong when our CRF predicts them",
  donor: "left out",
};

const EXAMPLES: Record<Task, [DataRole, Generator][]> = {
  agreement: [
    ["corpus", "oncology-a"],
    ["second", "oncology-a-second"],
  ],
  review: [
    ["corpus", "oncology-a"],
    ["system", "oncology-a-second"],
    ["donor", "oncology-b"],
  ],
};

const section = (name: string): HTMLElement => find(document, `[data-section="${name}"]`);

/** Joins the data page's pickers, downloads and two tasks to its worker. */
export class DataPage {
  private readonly form = find<HTMLFormElement>(section("review"), "form");
  private settings = this.readSettings();
  private readonly connection = new Connection<DataService>(deskUrl, { open: (desk) => desk.use(this.settings) });
  private readonly pickers = {} as Record<DataRole, CorpusPicker>;
  private readonly files = new Map<DataRole, PickedFile[] | undefined>();
  private readonly writers: Record<"corpus" | "permuted", Writer>;
  private readonly tasks: Record<Task, TaskElement>;

  constructor() {
    const { connection } = this;
    for (const root of document.querySelectorAll<HTMLElement>("[data-corpus]")) {
      const role = root.dataset.corpus as DataRole;
      this.pickers[role] = new CorpusPicker(root, connection, () => this.changed(role));
    }
    const withGold = find<HTMLInputElement>(document, "#with-gold");
    const writer = (name: string): HTMLElement => find(document, `[data-writer="${name}"]`);
    this.writers = {
      corpus: new Writer(writer("corpus"), (format) => connection.call((desk) => desk.convert(format))),
      permuted: new Writer(writer("permuted"), (format) =>
        connection.call((desk) => desk.permuted(format, withGold.checked)),
      ),
    };
    this.tasks = {
      agreement: this.task("agreement", { compute: () => connection.call((desk) => desk.compare()) }),
      review: this.task("review", {
        compute: (onProgress) => connection.call((desk) => desk.review(proxy(onProgress))),
        stop: () => this.tell((desk) => desk.stop()),
      }),
    };
    listenForSources(section("load"), connection, this.pickers.corpus);
    this.form.addEventListener("change", () => this.settingsChanged());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    ignoreStrayDrops();
    const controls = [...this.form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
    keepInputs(connection, new Map(controls.map((control) => [control.name, control])));
    warnWhile(() => Object.values(this.tasks).some((task) => task.isRunning || (task.isCurrent && this.hasOwnFiles)));
    this.refresh();
  }

  private get hasOwnFiles(): boolean {
    return [...this.connection.corpora.values()].some(({ choices }) => !choices.madeUp);
  }

  private task(name: Task, host: Omit<TaskHost, "differences">): TaskElement {
    const button = find(section(name), '[data-action="example"]');
    const words = button.textContent;
    button.addEventListener("click", async () => {
      if (button.textContent !== words) return;
      button.textContent = "Generating the example…";
      await this.showExample(name);
      button.textContent = words;
    });
    return new TaskElement(section(name), {
      ...host,
      differences: (...place) => this.connection.call((desk) => desk.differencePage(name, ...place)),
    });
  }

  /** An example never takes the place of a reader's own files. */
  private async showExample(task: Task): Promise<void> {
    if (this.hasOwnFiles) {
      return this.tasks[task].complain("The example would replace your files. Forget them first.");
    }
    for (const [role, generator] of EXAMPLES[task]) {
      if (!(await loadSynthetic(this.connection, this.pickers[role], generator, 1))) return;
    }
    await this.tasks[task].run();
  }

  private changed(role: DataRole): void {
    const files = this.connection.corpora.get(role)?.files;
    const isReplaced = files !== this.files.get(role);
    this.files.set(role, files);
    for (const [other, needs] of Object.entries(NEEDS) as [DataRole, DataRole[]][]) {
      if (isReplaced && needs.includes(role) && this.has(other)) this.pickers[other].forget();
    }
    const { agreement, review } = this.tasks;
    for (const task of role === "corpus" ? [agreement, review] : role === "second" ? [agreement] : [review]) {
      if (files) task.outdate();
      else task.clear();
    }
    this.refresh();
  }

  private refresh(): void {
    const gold = this.pickers.corpus.labels.names;
    for (const [role, picker] of Object.entries(this.pickers) as [DataRole, CorpusPicker][]) {
      const needs: DataRole[] = [...(NEEDS[role] ?? []), ...(role === "permuted" ? (["system"] as const) : [])];
      const root = find<HTMLFieldSetElement>(document, `[data-corpus="${role}"]`);
      root.disabled = !this.has(role) && !needs.every((need) => this.has(need));
      if (role !== "corpus") picker.labels.compare(this.has(role) ? gold : [], UNMATCHED[role]);
    }
    this.writers.corpus.reset(this.has("corpus"));
    this.writers.permuted.reset(this.has("corpus") && this.has("donor"));
  }

  private has(role: DataRole): boolean {
    return this.connection.corpora.has(role);
  }

  private readSettings(): ReviewSettings {
    const { scope, lenient, seed, ours } = Object.fromEntries(new FormData(this.form));
    return { scope, lenient, seed: Number(seed), ours: ours !== undefined } as ReviewSettings;
  }

  private settingsChanged(): void {
    if (!this.form.reportValidity()) find<HTMLInputElement>(this.form, '[name="seed"]').value = `${this.settings.seed}`;
    this.settings = this.readSettings();
    this.tasks.review.outdate();
    this.tell((desk) => desk.use(this.settings));
  }

  /** For what a new worker need not hear: it has no run to stop, and gets the settings when it starts. */
  private tell(call: Parameters<Connection<DataService>["call"]>[0]): void {
    if (this.connection.isOpen) this.connection.call(call).catch(() => undefined);
  }
}
