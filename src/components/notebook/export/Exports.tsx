import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { PaperFigure } from "../../../lib/cells/figures.ts";
import { decimal } from "../../../lib/core/wording.ts";
import { Button, Checkbox } from "../../shared/controls.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { Run } from "../../shared/run.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import type { CellState } from "../cell.ts";
import type { NotebookPage } from "../page.ts";
import { ValueMenu } from "../ValueMenu.tsx";
import { type Extension, FORMATS, saveFile } from "./files.ts";
import { exportSource } from "./source.ts";

const EXTENSIONS = Object.keys(FORMATS) as Extension[];
/** In points. Few journals take smaller text. */
const SMALLEST_TEXT = 7;

export function Exports({ cell, page }: { cell: CellState; page?: NotebookPage }): VNode {
  const source = exportSource(cell, page);
  const run = useMemo(() => new Run(), []);
  const { value: figures, error } = useAnswer(source.figures, [cell.rendering]);
  const save = (extension: Extension): unknown =>
    run.start(async () => saveFile(source.name, extension, await source.text(FORMATS[extension].from)));
  return (
    <div class="export">
      <p class="controls">
        <span>The whole exhibit, with its notes:</span>
        {EXTENSIONS.map((extension) => (
          <Button class="link" data-export={extension} onClick={() => save(extension)}>
            {FORMATS[extension].name}
          </Button>
        ))}
      </p>
      {figures?.length ? <OnePanel figures={figures} run={run} /> : error && <p class="problem">{error}</p>}
      <RunStatus run={run} />
    </div>
  );
}

function OnePanel({ figures, run }: { figures: PaperFigure[]; run: Run }): VNode {
  const choice = useSignal({ panel: 0, millimetres: 0, isTitled: false });
  const panel = Math.min(choice.value.panel, figures.length - 1);
  const { title, caption, files } = figures[panel];
  const file = files.find(({ millimetres }) => millimetres === choice.value.millimetres) ?? files[files.length - 1];
  const svg = (choice.value.isTitled && file.titled) || file.svg;
  const preview = useMemo(() => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(preview), [preview]);
  const choose = (change: Partial<typeof choice.value>): void => {
    choice.value = { ...choice.value, ...change };
  };
  const copy = (): unknown =>
    run.start(async () => {
      await navigator.clipboard.writeText(caption);
      return "Copied.";
    });
  return (
    <div class="one-panel">
      <div class="controls">
        <ValueMenu
          name="One panel"
          isAlwaysShown
          options={figures.map((figure, i) => [i, `${i + 1}. ${figure.title}`])}
          chosen={panel}
          onChange={(to) => choose({ panel: to })}
        />
        <ValueMenu
          name="Width"
          options={files.map(({ millimetres }, i) => [
            millimetres,
            `${i ? "Two columns" : "One column"}, ${millimetres} mm`,
          ])}
          chosen={file.millimetres}
          onChange={(millimetres) => choose({ millimetres })}
        />
        {file.titled && (
          <Checkbox checked={choice.value.isTitled} onChange={(isTitled) => choose({ isTitled })}>
            With its title
          </Checkbox>
        )}
        <span class="action">
          {EXTENSIONS.filter((each) => FORMATS[each].from === "svg").map((extension) => (
            <Button onClick={() => run.start(() => saveFile(file.name, extension, svg))}>
              {FORMATS[extension].name}
            </Button>
          ))}
        </span>
      </div>
      {file.points < SMALLEST_TEXT && (
        <p class="hint">At this width its text is only {decimal(file.points, 1)} points.</p>
      )}
      <img src={preview} alt={`As it will be saved: ${title}`} />
      <p class="hint">
        <span data-part="caption">{caption}</span>{" "}
        <Button class="link" onClick={copy}>
          Copy the caption
        </Button>
      </p>
    </div>
  );
}
