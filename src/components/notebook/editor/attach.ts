import { messageOf } from "../../../lib/core/errors.ts";
import { find } from "../../dom.ts";
import type { NotebookContext } from "../context.ts";
import type { Editors } from "./editors.ts";

/** Listens for the buttons that open an editor. CodeMirror and the sandbox are loaded when one is first pressed. */
export function attachEditors(context: NotebookContext): void {
  let editors: Editors | undefined;
  const listen = (
    root: HTMLElement,
    buttons: string,
    act: (to: Editors, opener: HTMLElement) => Promise<void>,
  ): void => {
    for (const opener of root.querySelectorAll<HTMLElement>(buttons)) {
      opener.addEventListener("click", async () => {
        const problem = find(root, "[data-editor-problem]");
        problem.textContent = "";
        try {
          const loaded = await import("./editors.ts");
          editors ??= new loaded.Editors(context);
          await act(editors, opener);
        } catch (error) {
          problem.textContent = editors ? messageOf(error) : "The editor could not be loaded. Check the connection.";
        }
      });
    }
  };
  for (const cell of context.cells) listen(cell.root, "[data-edit]", (to, opener) => to.toggle(cell, opener));
  const own = document.querySelector<HTMLElement>(".own-cells");
  if (own) listen(own, "[data-example]", (to, opener) => to.add(own, opener));
}
