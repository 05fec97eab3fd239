import type { TokenWeights, WeightsRequest } from "../../../lib/cells/drill.ts";
import { element } from "../../dom.ts";
import { type DrillConnection, DrillPrompt } from "./gate.ts";

let groups = 0;

/** The tokens of a sentence to choose among, and the weights behind the chosen one's tag. */
export class WeightsView {
  readonly gate: DrillPrompt;
  private readonly tokens = element("fieldset", { className: "drill-tokens", hidden: true });
  private readonly tables = element("div", { className: "drill-weights" });
  readonly root: HTMLElement;
  private readonly line: DrillConnection;
  private readonly reading: WeightsRequest;

  constructor(line: DrillConnection, reading: WeightsRequest) {
    this.line = line;
    this.reading = reading;
    this.gate = new DrillPrompt(line);
    this.root = element("div", {}, this.gate.root, this.tokens, this.tables);
  }

  load(token?: number): void {
    const { line, reading, gate } = this;
    gate.start(async (signal) => {
      const cost = await line.call((drill) => drill.weightsCost(line.id, reading));
      const weights = await gate.pass(cost, "Weights are not kept. Training this one CRF again", signal, (listener) =>
        line.call((drill) => drill.weights(line.id, reading, token, listener)),
      );
      if (!weights) return;
      if (this.tokens.hidden) this.offer(weights);
      // From our own renderer, which escapes every text.
      this.tables.innerHTML = weights.html;
    });
  }

  /** Radio buttons are one tab stop, and the arrow keys move among them. */
  private offer({ tokens, token: chosen }: TokenWeights): void {
    const name = `token-${groups++}`;
    const choices = tokens.map(({ text, predicted, gold }, i) => {
      const input = element("input", { type: "radio", name, checked: i === chosen });
      input.addEventListener("change", () => this.load(i));
      const tag = element("small", {}, predicted === gold ? predicted : `${predicted} ≠ ${gold}`);
      return element(
        "label",
        { className: predicted === gold ? "" : "wrong" },
        input,
        element("span", {}, text),
        " ",
        tag,
      );
    });
    this.tokens.replaceChildren(
      element(
        "legend",
        { className: "hint" },
        "Choose a token. Under each: its predicted tag, and the gold one if it differs.",
      ),
      ...choices,
    );
    this.tokens.hidden = false;
  }
}
