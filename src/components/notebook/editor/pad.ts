import { batch, type Signal, signal } from "@preact/signals";
import { messageOf } from "../../../lib/core/errors.ts";
import {
  type CellProgram,
  caveatsOf,
  editedSource,
  type Failure,
  givenBy,
  type Result,
} from "../../../workers/sandbox/protocol.ts";
import { warnWhile } from "../../privacy/unsaved.ts";
import { saveAs } from "../../save.ts";
import type { NotebookPage } from "../page.ts";
import { givenOf } from "./given.ts";
import { readReply } from "./reply.ts";
import { runInSandbox } from "./sandbox.ts";

interface PadOptions {
  program: CellProgram;
  title: string;
  /** Of its files, after the study's. */
  name: string;
  /** The exhibit that it belongs to. */
  own?: string;
}

export interface PadResult extends Result {
  source: string;
  caveats: string[];
  /** What each exhibit held when the code ran, by id. */
  identities: Map<string, unknown>;
}

/** Some code that the reader can edit and run, and what it last gave. The code is held here and nowhere else. */
export class Pad {
  readonly code: Signal<string>;
  readonly status = signal<"" | "Running…" | "Done." | "Stopped.">("");
  readonly failure = signal<Failure>();
  readonly result = signal<PadResult>();
  private running?: AbortController;
  private kept?: string;

  constructor(
    private readonly page: NotebookPage,
    readonly options: PadOptions,
  ) {
    this.code = signal(options.program.code);
    warnWhile(() => this.isUnsaved);
    this.run();
  }

  get name(): string {
    return `${this.page.description.study}-${this.options.name}`;
  }

  get isRunning(): boolean {
    return this.status.value === "Running…";
  }

  get isUnsaved(): boolean {
    return ![this.options.program.code, this.kept].includes(this.code.value);
  }

  /** Why its result no longer stands, if it does not. */
  get staleness(): string {
    const { used = [], identities } = this.result.value ?? {};
    if (this.failure.value || this.status.value === "Stopped.") return "From an earlier run";
    const hasChanged = this.page.cells.some(
      ({ id, identity }) => used.includes(id) && identities?.get(id) !== identity,
    );
    return hasChanged ? "Out of date: the exhibit changed. Run the code again." : "";
  }

  async run(): Promise<void> {
    this.running?.abort();
    this.running = new AbortController();
    const { signal: stop } = this.running;
    this.end("Running…");
    const { program, title, own } = this.options;
    const { cells, description, settings } = this.page;
    try {
      const shown = await Promise.all(cells.map((cell) => this.page.shown(cell)));
      const identities = new Map(cells.map(({ id, identity }) => [id, identity]));
      const exhibits = Object.fromEntries(
        shown.map(({ exhibit, stored }) => [
          exhibit.id,
          givenOf(exhibit, stored, description.parameters, settings.values),
        ]),
      );
      const request = { code: this.code.value, path: program.path, title, own, exhibits };
      const reply = readReply(await runInSandbox(request, stop));
      if ("failure" in reply) return this.end("", reply.failure);
      const given = givenBy(request, [...reply.result.used, own ?? ""]);
      this.result.value = {
        ...reply.result,
        source: editedSource(given),
        caveats: caveatsOf(request, given),
        identities,
      };
      this.end("Done.");
    } catch (error) {
      if (!stop.aborted) this.end("", { message: messageOf(error) });
    }
  }

  stop(): void {
    this.running?.abort();
    if (this.isRunning) this.end("Stopped.");
  }

  reset(): void {
    this.code.value = this.options.program.code;
    this.run();
  }

  download(): void {
    this.kept = this.code.value;
    saveAs(`${this.name}.js`, new Blob([this.kept], { type: "text/javascript" }));
  }

  /** Leaving the page no longer asks about its code. */
  discard(): void {
    this.stop();
    this.kept = this.code.value;
  }

  private end(status: Pad["status"]["value"], failure?: Failure): void {
    batch(() => {
      this.status.value = status;
      this.failure.value = failure;
    });
  }
}
