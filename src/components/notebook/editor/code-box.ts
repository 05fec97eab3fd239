import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const blame = StateEffect.define<DecorationSet>();

/** The line that an error came from, until the next edit. */
const blamed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(blame))?.value ?? (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror. Tab is left unbound, so that it moves on as it does anywhere else. Its colours are in editor.css. */
export class CodeBox {
  private readonly view: EditorView;

  constructor(code: string, label: string, onRun: () => void) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.view = new EditorView({
      doc: code,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }, { key: "Ctrl-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        javascriptLanguage,
        syntaxHighlighting(classHighlighter),
        blamed,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      ],
    });
  }

  get root(): HTMLElement {
    return this.view.dom;
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** This can be undone like any edit. */
  set code(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  focus(): void {
    this.view.focus();
  }

  markLine(line: number | undefined): void {
    const marks = line === undefined ? [] : Decoration.line({ class: "blamed" }).range(this.startOf(line));
    this.view.dispatch({ effects: blame.of(Decoration.set(marks)) });
  }

  goTo(line: number): void {
    const anchor = this.startOf(line);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }

  private startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}
