import { h, render } from "preact";
import type { Excerpt, SentenceLine as TextLine } from "../../../lib/cells/drill/error-analysis.ts";
import { messageOf } from "../../../lib/core/errors.ts";
import { element } from "../../dom.ts";
import { Pager } from "../../shared/Pager.tsx";
import type { DrillConnection } from "./gate.ts";
import { WeightsView } from "./weights.ts";

/** The HTML comes from our own renderer, which escapes every text. */
function linesOf(lines: readonly TextLine[]): HTMLElement {
  const rows = lines.map(({ letter, html }) =>
    element("div", {}, ...(letter ? [element("b", {}, letter)] : []), element("div", { innerHTML: html })),
  );
  return element("div", { className: "drill-lines" }, ...rows);
}

function fold(summary: string, content: HTMLElement, onToggle: (isOpen: boolean) => void): HTMLElement {
  const details = element("details", {}, element("summary", {}, summary), content);
  details.addEventListener("toggle", () => onToggle(details.open));
  return details;
}

function documentFold(line: DrillConnection, { place, id }: Excerpt): HTMLElement {
  const text = element("div", { className: "drill-document", tabIndex: 0, role: "group", ariaLabel: "The document" });
  const show = async (wanted?: number): Promise<void> => {
    try {
      const { lines, passage, passages } = await line.call((drill) => drill.document(line.id, place, wanted));
      text.replaceChildren(linesOf(lines));
      render(h(Pager, { noun: "Passage", position: passage, count: passages, onTurn: show }), pager);
    } catch (error) {
      text.replaceChildren(element("p", { className: "problem" }, messageOf(error)));
    }
  };
  const pager = element("div");
  return fold(`Document ${id}`, element("div", {}, text, pager), (isOpen) => isOpen && !text.hasChildNodes() && show());
}

function weightsFold(line: DrillConnection, { place, lines }: Excerpt, side: number): HTMLElement {
  const content = element("div");
  let view: WeightsView | undefined;
  return fold(lines.length > 1 ? `Weights of ${lines[side].letter}` : "Weights", content, (isOpen) => {
    view?.gate.cancel();
    view = isOpen ? new WeightsView(line, { place, side }) : undefined;
    content.replaceChildren(view?.root ?? "");
    view?.load();
  });
}

/** A sentence as each model read it, which unfolds into its document and into a CRF's weights. */
export function excerptItem(line: DrillConnection, excerpt: Excerpt): HTMLElement {
  const weights = excerpt.lines.flatMap(({ hasWeights }, side) => (hasWeights ? weightsFold(line, excerpt, side) : []));
  const folds = element("div", { className: "folds" }, documentFold(line, excerpt), ...weights);
  return element("li", {}, linesOf(excerpt.lines), folds);
}
