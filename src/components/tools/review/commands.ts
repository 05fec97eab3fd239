import type { ReviewEditor } from "../../../lib/tools/review/editor.ts";

export interface ReviewCommand {
  words: string;
  /** As `keyOf` names them. The first is shown on the button. */
  keys: string[];
  run(editor: ReviewEditor): void;
  /** Whether it would do anything now. */
  applies(editor: ReviewEditor): boolean;
}

const hasMarks = ({ cursor }: ReviewEditor): boolean => cursor.marks.length > 0;

export const REVIEW_COMMANDS = {
  next: { words: "Next span", keys: ["N"], run: ({ cursor }) => cursor.toMark(1), applies: hasMarks },
  previous: { words: "Previous span", keys: ["P"], run: ({ cursor }) => cursor.toMark(-1), applies: hasMarks },
  accept: {
    words: "Accept",
    keys: ["A"],
    run: (editor) => editor.accept(),
    applies: ({ cursor }) => cursor.mark !== undefined,
  },
  remove: {
    words: "Remove",
    keys: ["X", "Delete", "Backspace"],
    run: (editor) => editor.remove(),
    applies: ({ cursor }) => cursor.mark !== undefined,
  },
  alike: {
    words: "Apply to all",
    keys: ["E"],
    run: (editor) => editor.applyToAll(),
    applies: ({ offer }) => offer !== undefined,
  },
  undo: {
    words: "Undo",
    keys: ["Z", "Control+Z"],
    run: (editor) => editor.undo(),
    applies: ({ history }) => history.canUndo,
  },
  redo: {
    words: "Redo",
    keys: ["Y", "Control+Y", "Control+Shift+Z"],
    run: (editor) => editor.redo(),
    applies: ({ history }) => history.canRedo,
  },
  back: {
    words: "Back",
    keys: ["B"],
    run: ({ cursor }) => cursor.toNote(-1),
    applies: ({ cursor, queue }) => cursor.place.note !== queue.order[0],
  },
  skip: {
    words: "Skip",
    keys: ["S"],
    run: ({ cursor }) => cursor.toNote(1),
    applies: ({ cursor, queue }) => cursor.place.note !== queue.order.at(-1),
  },
} satisfies Record<string, ReviewCommand>;

/** The keys of the first labels. */
export const LABEL_KEYS = [..."1234567890"];

/** A letter or a digit on any layout: where a key gives no Latin letter, or a digit needs Shift, its place counts. */
export function keyOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const byPlace = /^(?:Digit|Key)(.)$/.exec(code)?.[1];
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : (byPlace ?? key);
  if (altKey) return "";
  return ctrlKey || metaKey ? `Control+${shiftKey ? "Shift+" : ""}${name}` : name;
}

export function actionFor(key: string, isShifted: boolean): ((editor: ReviewEditor) => void) | undefined {
  if (LABEL_KEYS.includes(key)) return (editor) => editor.label(editor.queue.labels[LABEL_KEYS.indexOf(key)] ?? "");
  if (key === "Escape") return ({ cursor }) => cursor.select();
  const step = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[key];
  if (step) return ({ cursor }) => cursor.toWord(step, isShifted);
  return Object.values<ReviewCommand>(REVIEW_COMMANDS).find(({ keys }) => keys.includes(key))?.run;
}
