import { decimal, signed } from "../../core/wording.ts";
import { drawing, label, line } from "../charts.ts";
import { quoted } from "../markup.ts";
import { type WidgetControl, type WidgetMaker, widget } from "../widget.ts";

/** Above zero speaks for a person, and below it for a place. */
const CLUES: Record<string, number> = { doctor: 1, town: -1 };
const OTHERS = Object.entries({ named: 0.2, on: -0.3, the: 0.1, new: -0.2, form: -0.4, is: -0.1 });

export interface Gates {
  keep: number;
  write: number;
}

/** Rounded, so that the next step can be checked by hand. */
export function nextMemory(memory: number, offer: number, { keep, write }: Gates): number {
  return Math.round(100 * (keep * memory + write * offer)) / 100;
}

export function gateWorking(memory: number, offer: number, gates: Gates): string {
  const term = (gate: number, value: number): string =>
    `${decimal(gate, 1)} × ${value < 0 ? `(${decimal(value, 2)})` : decimal(value, 2)}`;
  return `${term(gates.keep, memory)} + ${term(gates.write, offer)} = ${decimal(nextMemory(memory, offer, gates), 2)}`;
}

function memorySvg(steps: [word: string, offer: number][], memories: number[]): string {
  const most = Math.max(1, ...memories.map(Math.abs));
  const x = (memory: number): number => 176 + (66 * memory) / most;
  const y = (row: number): number => 32 + 22 * row;
  const rows = steps.flatMap(([word, offer], i) => [
    label(0, y(i) + 4, word, "start", "plain"),
    label(100, y(i) + 4, signed(offer, 1), "end"),
    line("bar", [x(0), y(i)], [x(memories[i]), y(i)]),
    label(300, y(i) + 4, signed(memories[i], 2), "end", "strong"),
  ]);
  const values = steps.map(([word], i) => `${signed(memories[i], 2)} after ${word}`);
  return drawing(`The memory: ${values.join(", ")}`, y(steps.length) - 8, [
    label(100, 12, "Offers", "end"),
    label(x(0) - 6, 12, "place", "end"),
    label(x(0) + 6, 12, "person", "start"),
    label(300, 12, "Memory", "end", "strong"),
    line("zero", [x(0), 2], [x(0), y(steps.length) - 10]),
    ...rows,
  ]);
}

const gate = (name: string, label: string): WidgetControl => ({
  kind: "slider",
  name,
  label,
  min: 0,
  max: 1,
  step: 0.1,
});

export const gatesWidget: WidgetMaker = () =>
  widget({
    title: "Work a memory's gates",
    hint: "The clue is written into an empty memory. You set the gates for the six tokens that come between it and “Jackson”.",
    source: "One number of a memory, with made-up offers. Nothing here is trained.",
    start: { clue: "doctor", keep: 0.5, write: 0.5 },
    controls: [
      { kind: "chips", name: "clue", label: "Clue", options: Object.keys(CLUES).map((clue) => [clue, clue]) },
      gate("keep", "Keep"),
      gate("write", "Write"),
    ],
    show({ clue, ...gates }) {
      const memories = [CLUES[clue]];
      for (const [i, [, offer]] of OTHERS.entries()) memories.push(nextMemory(memories[i], offer, gates));
      const [[word, offer], [before, last]] = [OTHERS[OTHERS.length - 1], memories.slice(-2)];
      const guess = `So “Jackson” is taken for a ${last > 0 ? "person" : "place"}, which is ${last * CLUES[clue] > 0 ? "right" : "wrong"}.`;
      return {
        html: memorySvg([[clue, CLUES[clue]], ...OTHERS], memories),
        reading: `At ${quoted(word)} the memory becomes ${gateWorking(before, offer, gates)}. ${last ? guess : "Nothing is left to go by."}`,
      };
    },
  });
