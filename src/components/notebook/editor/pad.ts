import { messageOf } from "../../../lib/core/errors.ts";
import type { CellProgram } from "../../../workers/sandbox/protocol.ts";
import { caveatsOf, editedSource, type Failure, givenBy, type Request } from "../../../workers/sandbox/protocol.ts";
import { element } from "../../dom.ts";
import { saveAs } from "../../save.ts";
import { button } from "./button.ts";
import { CodeBox } from "./code-box.ts";
import { readReply } from "./reply.ts";
import { EditedResult } from "./result.ts";
import { runInSandbox } from "./sandbox.ts";

export interface PadOptions {
  program: CellProgram;
  title: string;
  /** Of its files. */
  name: string;
  /** The exhibit that it belongs to. */
  own?: string;
  exhibits(): Promise<Request["exhibits"]>;
}

/** An editor with its buttons and its result. The code is held here and nowhere else. */
export class Pad {
  readonly root: HTMLElement;
  readonly result: EditedResult;
  private readonly options: PadOptions;
  private readonly box: CodeBox;
  private readonly runButton = button("Run code", "primary", () => (this.running ? this.stop() : this.run()));
  private readonly status = element("span", { className: "hint", role: "status" });
  private readonly problem = element("p", { className: "problem", role: "alert" });
  private running?: AbortController;
  private downloaded?: string;

  constructor(options: PadOptions) {
    this.options = options;
    this.box = new CodeBox(options.program.code, `Code of ${options.title}`, () => this.run());
    this.result = new EditedResult(options.name);
    const controls = element(
      "div",
      { className: "controls" },
      this.runButton,
      button("Reset code", "link", () => this.reset()),
      button("Download code", "link", () => this.download()),
      element("span", { className: "hint keys" }, "Ctrl+Enter or ⌘+Enter runs it."),
      this.status,
    );
    this.root = element("div", { className: "pad" }, this.box.root, controls, this.problem, this.result.root);
  }

  get isUnsaved(): boolean {
    return ![this.options.program.code, this.downloaded].includes(this.box.code);
  }

  focus(): void {
    this.box.focus();
  }

  async run(): Promise<void> {
    this.running?.abort();
    const running = new AbortController();
    this.setState(running, "Running…");
    this.complain(undefined);
    const { program, title, own, exhibits } = this.options;
    try {
      const request = { code: this.box.code, path: program.path, title, own, exhibits: await exhibits() };
      const reply = readReply(await runInSandbox(request, running.signal));
      if ("failure" in reply) this.complain(reply.failure);
      else {
        const given = givenBy(request, [...reply.result.used, own ?? ""]);
        this.result.show(reply.result, editedSource(given), caveatsOf(request, given));
      }
      this.setState(undefined, "failure" in reply ? "" : "Done.");
    } catch (error) {
      if (running.signal.aborted) return;
      this.complain({ message: messageOf(error) });
      this.setState(undefined, "");
    }
  }

  stop(): void {
    if (!this.running) return;
    this.running.abort();
    this.setState(undefined, "Stopped.");
    this.result.markStale("From an earlier run");
  }

  private reset(): void {
    this.box.code = this.options.program.code;
    this.run();
  }

  private download(): void {
    this.downloaded = this.box.code;
    saveAs(`${this.options.name}.js`, new Blob([this.downloaded], { type: "text/javascript" }));
  }

  private setState(running: AbortController | undefined, words: string): void {
    this.running = running;
    this.runButton.textContent = running ? "Stop code" : "Run code";
    this.status.textContent = words;
  }

  private complain(failure: Failure | undefined): void {
    const { message = "", line } = failure ?? {};
    const place = line === undefined ? [] : [button(`Line ${line}`, "link", () => this.box.goTo(line)), ": "];
    this.problem.replaceChildren(...(failure ? [...place, message || "The code failed."] : []));
    this.box.markLine(line);
    if (failure) this.result.markStale("From an earlier run");
  }
}
