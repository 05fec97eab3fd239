import { find, part } from "../../dom.ts";
import type { CellElement } from "../cell.ts";
import type { NotebookContext } from "../context.ts";
import { hookAt, hooksIn, mark, step } from "./hooks.ts";
import type { drillPanel } from "./panel.tsx";

const CURSOR = "drill-cursor";

/** Lets a reader choose any of our numbers. The panel's code is loaded when they first do. */
export function attachDrillDown(context: NotebookContext): void {
  for (const cell of context.cells) {
    const root = cell.root.querySelector<HTMLElement>(".drill");
    if (root) attach(context, cell, root);
  }
}

function attach(context: NotebookContext, cell: CellElement, root: HTMLElement): void {
  const output = part(cell.root, "output");
  let openPanel: ReturnType<typeof drillPanel> | undefined;
  const open = async (hook: Element | undefined, origin: HTMLElement | null): Promise<void> => {
    // Partial results have other hooks than the exhibit that the cell holds.
    if (!hook || cell.root.dataset.result === "partial") return;
    const position = hooksIn(output).indexOf(hook);
    const loaded = await import("./panel.tsx").catch(() => undefined);
    if (!loaded) return cell.complain("The sentences' panel could not be loaded. Reload the page, and try again.");
    openPanel ??= loaded.drillPanel(context, cell, root);
    openPanel(position, origin);
  };

  const list = find(root, "button");
  list.addEventListener("click", () => open(hooksIn(output)[0], list));
  output.addEventListener("click", (event) => {
    const hook = hookAt(event);
    const selection = getSelection();
    const isSelecting = selection?.isCollapsed === false && selection.containsNode(event.target as Node, true);
    if (!hook || isSelecting) return;
    mark(output, CURSOR, hook);
    open(hook, hook.closest(".scroll"));
  });
  // Each table or figure is one tab stop already, for scrolling, which an arrow still does where it leads nowhere.
  output.addEventListener("keydown", (event) => {
    const box = event.target as HTMLElement;
    if (!box.matches(".scroll") || event.altKey || event.ctrlKey || event.metaKey) return;
    const hooks = hooksIn(box);
    const current = box.querySelector(`.${CURSOR}`) ?? undefined;
    const next = event.key === "Enter" ? (current ?? hooks[0]) : step(hooks, current, event.key);
    if (!next) return;
    event.preventDefault();
    mark(output, CURSOR, next);
    if (event.key === "Enter") open(next, box);
    else next.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}
