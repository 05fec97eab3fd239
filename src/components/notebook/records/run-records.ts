import { batch, type Signal, signal } from "@preact/signals";
import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import { type Exhibit, runJson } from "../../../lib/cells/exhibit.ts";
import type { LoadedRun } from "../../../lib/cells/records/read.ts";
import { capitalised, counted, listed } from "../../../lib/core/wording.ts";
import { saveAs } from "../../save.ts";
import type { CellState } from "../cell.ts";
import { fetched, kept } from "../fetched.ts";
import type { NotebookPage } from "../page.ts";
import { describeReplay, Replay, refuseIfBusy } from "./replay.ts";

export interface RecordChoice {
  name: string;
  exhibits(): Promise<Exhibit[]>;
}

/** Saves, opens, shows, replays and compares run records. Each action gives what to tell the reader. */
export class RunRecords {
  /** The site's, which are fetched when needed, and those that the reader opened. */
  readonly choices: Signal<RecordChoice[]>;
  /** The page's own results, even where a record covers them. */
  readonly own: RecordChoice = {
    name: "This page",
    exhibits: () => Promise.all(this.page.cells.map((cell) => cell.own?.exhibit ?? this.page.stored(cell))),
  };
  readonly chosen: Signal<RecordChoice>;
  readonly other = signal(this.own);
  readonly outcome = signal<{ comparison?: { html: string; markdown: string }; replay?: Replay }>({});

  constructor(private readonly page: NotebookPage) {
    const stored = page.description.evidence.map(({ name, snapshot }) => ({
      name: `${capitalised(name)}, precomputed`,
      exhibits: kept(async () => (await this.read(await (await fetched(snapshot)).blob(), name)).exhibits),
    }));
    this.choices = signal(stored);
    this.chosen = signal(stored[0]);
  }

  get isCovering(): boolean {
    return this.page.cells.some(({ exhibit }) => exhibit?.loaded);
  }

  saveRecord(): Promise<string> {
    const { study } = this.page.description;
    return this.saveShown("run.json", "application/json", async (exhibits) => runJson(study, exhibits));
  }

  saveReport(): Promise<string> {
    const { connection, settings } = this.page;
    return this.saveShown("report.html", "text/html", (exhibits) =>
      connection.records((records) => records.report(exhibits, settings.values)),
    );
  }

  save(name: string, type: string, content: string): string {
    const file = `${this.page.description.study}-${name}`;
    saveAs(file, new Blob([content], { type }));
    return `Saved as ${file}.`;
  }

  /** All are read before anything changes. The first is shown, and a second is chosen to compare it with. */
  async open(files: PickedFile[]): Promise<string> {
    const runs = await Promise.all(files.map(({ path, file }) => this.read(file, path)));
    // Every record is called run.json, so each gets a number.
    const first = this.choices.value.length - this.page.description.evidence.length + 1;
    const added = runs.map(({ exhibits }, i) => ({
      name: `${first + i}. ${files[i].path}`,
      exhibits: async () => exhibits,
    }));
    this.choices.value = [...this.choices.value, ...added];
    [this.chosen.value, this.other.value] = [added[0], added[1] ?? this.other.value];
    return [await this.show(added[0]), ...runs.flatMap(({ warnings }) => warnings)].join(" ");
  }

  /** Lays a record's exhibits over their cells, and gives every other cell back its own. */
  async show(choice?: RecordChoice): Promise<string> {
    const { page } = this;
    const exhibits = (await choice?.exhibits()) ?? [];
    const own = this.isCovering ? await this.own.exhibits() : [];
    const changes = await Promise.all(
      page.cells.map(async (cell, i) => {
        const cover = exhibits.find(({ id }) => id === cell.id);
        const exhibit = cover ?? (cell.exhibit?.loaded && own[i]);
        return exhibit ? { cell, cover, rendering: await page.render(exhibit, false) } : [];
      }),
    );
    refuseIfBusy(page);
    batch(() => {
      for (const { cell, cover, rendering } of changes.flat()) cell.lay(cover, rendering);
    });
    return choice ? `Showing ${counted(exhibits.length, "exhibit")} of the record.` : "Put back.";
  }

  /** Checks the corpus, and says how long it would take. */
  async offerReplay(): Promise<string> {
    const { page } = this;
    refuseIfBusy(page);
    const [all] = await Promise.all([this.chosen.value.exhibits(), page.provideData()]);
    const prospect = await page.connection.records((records) => records.replayProspect(all));
    this.outcome.value = { replay: new Replay(page, prospect) };
    return describeReplay(prospect, all.length);
  }

  async compare(): Promise<string> {
    const pair = [this.chosen.value, this.other.value];
    const [a, b] = await Promise.all(pair.map(({ exhibits }) => exhibits()));
    this.outcome.value = { comparison: await this.page.connection.records((records) => records.compare(a, b)) };
    return `A is “${pair[0].name}” and B is “${pair[1].name}”.`;
  }

  private read(content: Blob, name: string): Promise<LoadedRun> {
    return this.page.connection.records((records) => records.read(content, name));
  }

  /** A record holds results of one set of files: those that are loaded, if any result is theirs. */
  private async saveShown(
    name: string,
    type: string,
    write: (exhibits: Exhibit[]) => Promise<string>,
  ): Promise<string> {
    const { cells, inputs } = this.page;
    const computed = cells.filter(({ exhibit }) => exhibit && !exhibit.precomputed);
    const originOf = (cell: CellState): string => (cell.exhibit?.loaded ? "a record" : (cell.own?.inputs ?? ""));
    const origins = computed.map(originOf);
    const origin = origins.includes(inputs) ? inputs : origins[0];
    const others = computed.filter((cell) => originOf(cell) !== origin);
    const shown = await Promise.all(cells.flatMap((cell) => (others.includes(cell) ? [] : this.page.shown(cell))));
    const saved = this.save(name, type, await write(shown.map(({ exhibit }) => exhibit)));
    const left = listed(others.map(({ number }) => number));
    return others.length ? `${saved} Left out, as computed on other data: ${left}.` : saved;
  }
}
