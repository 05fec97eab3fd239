import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Choice, Quote } from "../../../lib/cells/drill/choice.ts";
import type { ErrorSheet, Filter } from "../../../lib/cells/drill/error-analysis.ts";
import type { Opening } from "../../../lib/cells/drill.ts";
import { capitalised } from "../../../lib/core/wording.ts";
import { Button } from "../../shared/controls.tsx";
import type { CellElement } from "../cell.ts";
import { type DrillConnection, useDrillRun } from "./gate.tsx";
import { ValueMenu } from "./menu.tsx";
import { SheetView } from "./sheet.tsx";

interface State extends Opening {
  quote: Quote;
  /** The subjects on both sides, where the number is a difference. */
  sides: number[];
}

/** The choice of a model, a run and a second model, above what they give. It starts from the number at `hook`. */
export function Choices({ line, cell, hook }: { line: DrillConnection; cell: CellElement; hook: number }): VNode {
  const state = useSignal<State>();
  const { value, gate, load } = useDrillRun<{ sheet: ErrorSheet; choice: Choice }>(line, async (signal) => {
    const shown = await line.context.shown(cell);
    await line.context.provideData();
    const wanted = state.value ?? (await line.call((drill) => drill.locate(shown.exhibit, hook)));
    const quote = await line.call((drill) => drill.quote(shown.exhibit, wanted.choice));
    signal.throwIfAborted();
    const { choice, labels } = quote;
    const filter = { ...wanted.filter, label: labels.find((label) => label === wanted.filter.label) };
    const sides = state.value?.sides ?? (wanted.against === undefined ? [] : [choice.subject, wanted.against]);
    state.value = { choice, filter, quote, sides };
    return {
      ...quote,
      what: "Computing this choice here",
      async compute(listener) {
        const sheet = await line.call((drill) => drill.sheet(shown, choice, filter, listener));
        return sheet && { sheet, choice };
      },
    };
  });
  if (!state.value) return <div>{gate}</div>;

  const { choice, filter, quote, sides } = state.value;
  const change = (ofChoice: Partial<Choice>, ofFilter?: Filter): void => {
    state.value = { quote, sides, choice: { ...choice, ...ofChoice }, filter: { ...filter, page: 0, ...ofFilter } };
    load();
  };
  const opposite = sides.includes(choice.subject) ? sides.find((side) => side !== choice.subject) : undefined;
  const menu = (name: string, field: keyof Choice, options: [number | undefined, string][]): VNode => (
    <ValueMenu name={name} options={options} chosen={choice[field]} onChange={(to) => change({ [field]: to })} />
  );
  // The sheet of the last choice is hidden and keeps its room, so that the page does not jump.
  const isChanging = JSON.stringify(choice) !== JSON.stringify(value?.choice);
  return (
    <div class={isChanging ? "changing" : ""}>
      <div class="controls">
        {menu("Show", "subject", quote.subjects)}
        {menu(capitalised(quote.unit), "part", quote.parts)}
        {menu("Compare with", "rival", [[undefined, "Nothing"], ...quote.rivals])}
        {opposite !== undefined && opposite !== choice.rival && (
          <Button class="link" onClick={() => change({ subject: opposite })}>
            The other side: {quote.subjects[opposite][1]}
          </Button>
        )}
      </div>
      {gate}
      {value && (
        <SheetView
          line={line}
          sheet={value.sheet}
          labels={quote.labels}
          filter={filter}
          onFilter={(to) => change({}, to)}
        />
      )}
    </div>
  );
}
