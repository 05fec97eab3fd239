import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { listsOf } from "../../../lib/cells/exhibit.ts";
import type { CellProgram } from "../../../workers/sandbox/protocol.ts";
import { Button, Fold } from "../../shared/controls.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import type { NotebookPage } from "../page.ts";
import { catalogueFor } from "./catalogue.ts";
import { PadView } from "./PadView.tsx";
import { Pad } from "./pad.ts";

function Tables({ page }: { page: NotebookPage }): VNode {
  const { value: shown = [], error } = useAnswer(
    () => Promise.all(page.cells.map((cell) => page.shown(cell))),
    page.cells.map(({ identity }) => identity),
  );
  const tables = shown.flatMap(({ exhibit: { id, findings } }) =>
    listsOf(findings).map(([field, rows]) => (
      <div>
        <dt>
          <code>{`exhibits["${id}"].${field}`}</code>
        </dt>
        <dd>{Object.keys(rows[0] ?? {}).join(", ") || "No rows on these data."}</dd>
      </div>
    )),
  );
  return error ? <p class="problem">{error}</p> : <dl>{tables}</dl>;
}

/** The reader's own cells, which work on any exhibit's rows. */
export function OwnCells({ page }: { page: NotebookPage }): VNode {
  const { value: catalogue, error } = useAnswer(() => catalogueFor(page), []);
  const [pads, added, adders] = [useSignal<Pad[]>([]), useRef(0), useRef<HTMLDivElement>(null)];
  const add = (program: CellProgram): void => {
    const number = ++added.current;
    pads.value = [...pads.value, new Pad(page, { program, title: `Your cell ${number}`, name: `cell-${number}` })];
  };
  const remove = (pad: Pad): void => {
    if (pad.isUnsaved && !confirm(`Remove ${pad.options.title.toLowerCase()}? Its code has not been downloaded.`))
      return;
    pad.discard();
    pads.value = pads.value.filter((other) => other !== pad);
    adders.current?.querySelector("button")?.focus();
  };
  return (
    <div class="own-cells">
      <p class="hint">
        A cell is JavaScript, with <code>Plot</code>, <code>aq</code> (arquero) and <code>exhibits</code> at hand. It
        runs in a sandbox that has no network, and sees the exhibits' rows and none of your documents. Code is not
        stored: download what you want to keep.
      </p>
      <Fold summary="The tables and their columns">
        <Tables page={page} />
      </Fold>
      {pads.value.map((pad) => (
        <div class="own-cell" key={pad.name}>
          <p>
            <b>{pad.options.title}</b>
            <Button class="link" aria-label={`Remove ${pad.options.title.toLowerCase()}`} onClick={() => remove(pad)}>
              Remove
            </Button>
          </p>
          <PadView pad={pad} />
        </div>
      ))}
      <div class="controls" ref={adders}>
        {Object.entries(catalogue?.examples ?? {}).map(([name, program], i) => (
          <>
            {i === 1 && <span class="hint">or begin with an example:</span>}
            <Button class={i ? "link" : "primary"} onClick={() => add(program)}>
              {name}
            </Button>
          </>
        ))}
      </div>
      {error && <p class="problem">{error}</p>}
    </div>
  );
}
