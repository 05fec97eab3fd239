import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Choice, Quote } from "../../../lib/cells/drill/choice.ts";
import type { ErrorSheet, Filter } from "../../../lib/cells/drill/error-analysis.ts";
import type { Opening } from "../../../lib/cells/drill.ts";
import { capitalised } from "../../../lib/core/wording.ts";
import { Button } from "../../shared/controls.tsx";
import type { CellState } from "../cell.ts";
import type { NotebookPage } from "../page.ts";
import { ValueMenu } from "../ValueMenu.tsx";
import { type DrillConnection, useDrillRun } from "./gate.tsx";
import { Counts, Sentences } from "./sheet.tsx";

interface State extends Opening {
  quote: Quote;
  /** The subjects on both sides, where the number is a difference. */
  sides: number[];
}

/** The choice of a model, a run and a second model, above what they give. It starts from the number at `hook`. */
export function Choices({ page, cell, hook }: { page: NotebookPage; cell: CellState; hook: number }): VNode {
  const line: DrillConnection = {
    id: cell.id,
    page,
    call: (call) => page.connection.call((remote) => call(remote.drill)),
  };
  const forget = (): unknown =>
    page.connection.isOpen && line.call((drill) => drill.close(cell.id)).catch(() => undefined);
  useLayoutEffect(() => forget, []);
  const state = useSignal<State>();
  const { value, gate, load } = useDrillRun<{ sheet: ErrorSheet; choice: Choice }>(line, async (signal) => {
    const shown = await page.shown(cell);
    await page.provideData();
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
  if (!state.value) {
    return (
      <div class="drill-body">
        <div class="drill-choices">{gate}</div>
      </div>
    );
  }

  const { choice, filter, quote, sides } = state.value;
  const change = (ofChoice: Partial<Choice>, ofFilter?: Filter): void => {
    state.value = { quote, sides, choice: { ...choice, ...ofChoice }, filter: { ...filter, page: 0, ...ofFilter } };
    load();
  };
  const opposite = sides.includes(choice.subject) ? sides.find((side) => side !== choice.subject) : undefined;
  const menu = (name: string, field: keyof Choice, options: [number | undefined, string][]): VNode => (
    <ValueMenu
      name={name}
      options={options}
      chosen={choice[field]}
      onChange={(to) => change({ [field]: to })}
      isAlwaysShown={field === "subject"}
    />
  );
  const filtering = { filter, onFilter: (to: Filter) => change({}, to) };
  // The sheet of the last choice is hidden and keeps its room, so that nothing jumps.
  const isChanging = JSON.stringify(choice) !== JSON.stringify(value?.choice);
  return (
    <div class={isChanging ? "drill-body changing" : "drill-body"}>
      <div class="drill-choices">
        <div class="drill-menus">
          {menu("Show", "subject", quote.subjects)}
          {menu(capitalised(quote.unit), "part", quote.parts)}
          <ValueMenu<Filter["label"]>
            name="Label"
            options={[
              [undefined, "All labels"],
              ...quote.labels.map((label, i): [string, string] => [label, quote.labelNames[i]]),
            ]}
            chosen={filter.label}
            onChange={(label) => change({}, { label, cell: undefined })}
          />
          {menu("Compare with", "rival", [[undefined, "Nothing"], ...quote.rivals])}
        </div>
        {opposite !== undefined && opposite !== choice.rival && (
          <Button class="link" onClick={() => change({ subject: opposite })}>
            The other side: {quote.subjects[opposite][1]}
          </Button>
        )}
        {gate}
        {value && <Counts sheet={value.sheet} {...filtering} />}
      </div>
      {value && <Sentences line={line} sheet={value.sheet} {...filtering} />}
      {value && <p class="hint drill-sheet">{value.sheet.notes.join(" ")}</p>}
    </div>
  );
}
