import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import type { CellState } from "../cell.ts";
import { lazy } from "../lazy.tsx";
import type { NotebookPage } from "../page.ts";
import { CHOSEN, listenForChoices, reveal } from "./choosing.ts";
import { hooksIn, isDrawn, mark } from "./hooks.ts";

const Choices = lazy(async () => (await import("./choices.tsx")).Choices);

interface Props {
  page: NotebookPage;
  cell: CellState;
  /** The exhibit's section. */
  root: RefObject<HTMLElement>;
}

interface Chosen {
  /** Its position among the exhibit's hooks. */
  hook: number;
  /** What the exhibit held, and the name of the inputs, when it was chosen. */
  held: CellState["identity"];
  inputs: string;
  /** Where the focus goes back to. */
  origin: HTMLElement | null;
}

/** Lets a reader choose any of an exhibit's numbers, and shows what lies behind it at the foot of the screen. */
export function DrillDown({ page, cell, root }: Props): VNode {
  const latest = useSignal<Chosen>();
  const chosen = latest.value?.held === cell.identity ? latest.value : undefined;
  const section = (): HTMLElement => root.current as HTMLElement;
  const choose = (hook: Element | undefined, origin: HTMLElement | null): void => {
    // Partial results have other hooks than the exhibit that the cell holds.
    if (!hook || cell.partial.value) return;
    latest.value = { hook: hooksIn(section()).indexOf(hook), held: cell.identity, inputs: page.inputs, origin };
  };
  const close = (): void => {
    chosen?.origin?.focus({ preventScroll: true });
    latest.value = undefined;
  };
  useLayoutEffect(() => listenForChoices(section(), choose), []);
  // The exhibit is drawn anew when a setting of its look changes. A choice in another result is forgotten.
  useLayoutEffect(() => {
    mark(section(), CHOSEN, chosen && hooksIn(section())[chosen.hook]);
    if (!chosen) latest.value = undefined;
  }, [chosen, cell.rendering]);
  useLayoutEffect(() => {
    if (!chosen) return;
    section().querySelector<HTMLElement>(".drill-panel")?.focus({ preventScroll: true });
    reveal(section(), hooksIn(section())[chosen.hook]);
  }, [chosen]);
  const chooseFirst = (): void => {
    const hooks = hooksIn(section());
    choose(hooks.find(isDrawn) ?? hooks[0], section().querySelector(".drill-hint button"));
  };
  return (
    <>
      <p class="drill-hint scripted">
        Arrow keys and Enter open the sentences behind a number.{" "}
        <Button class="link" aria-describedby={`${cell.id}-title`} onClick={chooseFirst}>
          Or pick from a list
        </Button>
      </p>
      {chosen && (
        <div
          class="drill-panel"
          tabIndex={-1}
          role="group"
          aria-label="Behind this number"
          onKeyDown={({ key }) => key === "Escape" && close()}
        >
          <div class="drill-head">
            <h3>Behind this number</h3>
            <Button onClick={close}>Close</Button>
          </div>
          {chosen.inputs === page.inputs ? (
            // It is made anew for each number, so that it holds no text of the one before.
            <Choices key={chosen} page={page} cell={cell} hook={chosen.hook} />
          ) : (
            <p class="problem" role="alert">
              The data have changed, so these sentences are no longer shown. Run the exhibit again.
            </p>
          )}
        </div>
      )}
    </>
  );
}
