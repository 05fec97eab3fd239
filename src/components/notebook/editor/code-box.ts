import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Pad } from "./pad.ts";

const blame = StateEffect.define<DecorationSet>();

/** The line that an error came from, until the next edit. */
const blamed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(blame))?.value ?? (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror. Tab is left unbound, so that it moves on as it does anywhere else. Its colours are in editor.css. */
export function codeBox(parent: Element, pad: Pad): EditorView {
  const run = (): boolean => {
    pad.run();
    return true;
  };
  return new EditorView({
    parent,
    doc: pad.code.peek(),
    extensions: [
      keymap.of([{ key: "Mod-Enter", run }, { key: "Ctrl-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascriptLanguage,
      syntaxHighlighting(classHighlighter),
      blamed,
      EditorView.contentAttributes.of({ "aria-label": `Code of ${pad.options.title}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) pad.code.value = state.doc.toString();
      }),
    ],
  });
}

/** This can be undone like any edit. */
export function showCode(box: EditorView, insert: string): void {
  const { doc } = box.state;
  if (doc.toString() !== insert) box.dispatch({ changes: { from: 0, to: doc.length, insert } });
}

const startOf = ({ state: { doc } }: EditorView, line: number): number =>
  doc.line(Math.max(1, Math.min(line, doc.lines))).from;

export function markLine(box: EditorView, line: number | undefined): void {
  const marks = line === undefined ? [] : Decoration.line({ class: "blamed" }).range(startOf(box, line));
  box.dispatch({ effects: blame.of(Decoration.set(marks)) });
}

export function goToLine(box: EditorView, line: number): void {
  const anchor = startOf(box, line);
  box.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  box.focus();
}
