import { h, render } from "preact";
import type { ErrorSheet, Filter } from "../../../lib/cells/drill/error-analysis.ts";
import { counted } from "../../../lib/core/wording.ts";
import type { SpanKind } from "../../../lib/studies/drill/filter.ts";
import { element } from "../../dom.ts";
import { Pager } from "../../shared/Pager.tsx";
import { excerptItem } from "./excerpt.ts";
import type { DrillConnection } from "./gate.ts";
import { ConfusionMatrix, cellWords } from "./matrix.ts";
import { Menu } from "./menu.ts";

/** The counts, the confusion matrix and the sentences of one choice, with their filters. */
export class SheetView {
  readonly root = element("div", { className: "drill-sheet", hidden: true });
  private readonly titles = element("div", { className: "drill-titles" });
  private readonly counts = element("div", { className: "drill-counts" });
  private readonly notes = element("p", { className: "hint" });
  private readonly differing = element("input", { type: "checkbox" });
  private readonly differingLabel = element(
    "label",
    { className: "setting" },
    this.differing,
    "Only where A and B differ",
  );
  private readonly found = element("span", { className: "hint", role: "status" });
  private readonly list = element("ol", { className: "drill-sentences" });
  private readonly labels: Menu<string | undefined>;
  private readonly kinds: Menu<SpanKind | undefined>;
  private readonly matrix: ConfusionMatrix;
  private readonly pager = element("div");
  private readonly onTurn: (page: number) => void;
  private readonly line: DrillConnection;

  constructor(line: DrillConnection, onFilter: (change: Filter) => void) {
    this.line = line;
    this.labels = new Menu((label) => onFilter({ label, cell: undefined }));
    this.kinds = new Menu((kind) => onFilter({ kind, cell: undefined }));
    this.matrix = new ConfusionMatrix((cell) => onFilter({ cell }));
    this.onTurn = (page) => onFilter({ page });
    this.differing.addEventListener("change", () => onFilter({ differing: this.differing.checked }));
    this.root.append(
      element(
        "div",
        { className: "line" },
        element("div", { className: "block drill-summary" }, this.titles, this.labels.root, this.counts, this.notes),
        this.matrix.root,
      ),
      element("div", { className: "controls" }, this.kinds.root, this.differingLabel, this.found),
      // Above the list, whose height changes from page to page.
      this.pager,
      this.list,
    );
  }

  show(sheet: ErrorSheet, { label, cell, differing = false }: Filter, labels: readonly string[]): void {
    const isPair = sheet.titles.length > 1;
    this.titles.replaceChildren(...sheet.titles.map((title) => element("p", { className: "block-title" }, title)));
    this.labels.offer(
      "Label",
      [[undefined, "All labels"], ...labels.map((each): [string, string] => [each, each])],
      label,
    );
    // From our own renderer, which escapes every text.
    this.counts.innerHTML = sheet.counts;
    this.notes.textContent = sheet.notes.join(" ");
    this.matrix.show(isPair ? "Confusion matrix of A" : "Confusion matrix", sheet.confusion, cell);
    const inCell: [undefined, string][] = cell ? [[undefined, cellWords(cell)]] : [];
    this.kinds.offer("Sentences with", [...inCell, ...sheet.kinds], cell ? undefined : sheet.kind);
    this.differingLabel.hidden = !isPair;
    this.differing.checked = differing;
    this.found.textContent = sheet.sentences
      ? counted(sheet.sentences, "sentence")
      : "No sentence passes these filters.";
    render(h(Pager, { noun: "Page", position: sheet.page, count: sheet.pages, onTurn: this.onTurn }), this.pager);
    this.list.replaceChildren(...sheet.excerpts.map((excerpt) => excerptItem(this.line, excerpt)));
    this.root.hidden = false;
  }
}
