import { render, type VNode } from "preact";
import { element, find, part } from "../../dom.ts";
import { Button } from "../../shared/controls.tsx";
import type { CellElement } from "../cell.ts";
import type { NotebookContext } from "../context.ts";
import { Choices } from "./choices.tsx";
import type { DrillConnection } from "./gate.tsx";
import { hooksIn, mark } from "./hooks.ts";

const CHOSEN = "drill-chosen";
const CHANGED = "The data have changed, so these sentences are no longer shown. Run the exhibit again.";

/** Gives the function that opens the panel under an exhibit. Closing it gives the focus back to `origin`. */
export function drillPanel(
  context: NotebookContext,
  cell: CellElement,
  parent: HTMLElement,
): (hook: number, origin: HTMLElement | null) => void {
  const line: DrillConnection = {
    id: cell.id,
    context,
    call: (call) => context.connection.call((remote) => call(remote.drill)),
  };
  const [host, output] = [parent.appendChild(element("div")), part(cell.root, "output")];
  let current: { hook: number; shown: CellElement["identity"]; inputs: string } | undefined;
  const markHook = (): void => mark(output, CHOSEN, current && hooksIn(output)[current.hook]);

  const close = (): void => {
    if (!current) return;
    render(null, host);
    current = undefined;
    markHook();
    if (context.connection.isOpen) line.call((drill) => drill.close(cell.id)).catch(() => undefined);
  };
  // It is made anew for each number, so that it holds no text of the one before.
  const show = (hook: number, origin: HTMLElement | null, content: VNode): void => {
    const leave = (): void => {
      const chosen = output.querySelector(`.${CHOSEN}`);
      close();
      origin?.focus({ preventScroll: true });
      (origin?.contains(chosen) ? chosen : origin)?.scrollIntoView({ block: "center", inline: "nearest" });
    };
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === "Escape" && leave();
    current = { hook, shown: cell.identity, inputs: context.inputs };
    markHook();
    render(null, host);
    render(
      <div class="drill-panel" tabIndex={-1} role="group" aria-label="Behind this number" onKeyDown={onKeyDown}>
        <div class="drill-head">
          <h4>Behind this number</h4>
          <Button onClick={leave}>Close</Button>
        </div>
        {content}
      </div>,
      host,
    );
  };

  cell.root.addEventListener("result", () => (cell.identity === current?.shown ? markHook() : close()));
  // A cell writes this attribute whenever it compares its result with the settings and the inputs.
  new MutationObserver(() => {
    if (!current || current.inputs === context.inputs) return;
    close();
    show(
      -1,
      cell.button,
      <p class="problem" role="alert">
        {CHANGED}
      </p>,
    );
  }).observe(cell.root, { attributeFilter: ["data-result"] });

  return (hook, origin) => {
    show(hook, origin, <Choices line={line} cell={cell} hook={hook} />);
    const panel = find(host, ".drill-panel");
    panel.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  };
}
