import { sum } from "../../core/math.ts";
import { counted, decimal, signed } from "../../core/wording.ts";
import type { Explanation, ScorePair } from "../../studies/drill/explain.ts";
import { escapeXml } from "../escape.ts";
import { tableHtml } from "../html.ts";
import { heading, type Table, type TableCell, table } from "../view.ts";

const MOST_ATTRIBUTES = 10;
const MOST_TAGS = 5;

type Attributes = Explanation["attributes"];

function line(name: string, [own, other]: ScorePair, more: Partial<TableCell> = {}): TableCell[] {
  const cells = [own, other, own - other].map((weight) => ({ text: signed(weight), bold: more.bold }));
  return [heading(name, more), ...cells];
}

function attributeLines(attributes: Attributes): TableCell[][] {
  return attributes.map(({ name, value, weights }) =>
    line(name, weights, { aside: value === 1 ? undefined : `× ${decimal(value)}` }),
  );
}

function weightTable({ token, other }: Explanation, title: string, sections: TableCell[][][]): Table {
  const predicted = { text: token.predicted, aside: "predicted" };
  const rival = { text: other, aside: other === token.gold ? "true" : "runner-up" };
  return table(title, [[heading("Attribute"), predicted, rival, "Difference"]], ...sections);
}

function marginalTable({ marginals, token, other }: Explanation): Table {
  const shown = marginals.filter(({ tag }, rank) => rank < MOST_TAGS || tag === token.predicted || tag === other);
  const body = shown.map(({ tag, probability }) => [heading(tag), decimal(probability)]);
  return table("Marginal probabilities", [[heading("Tag"), "Marginal"]], body);
}

function verdict({ token: { text, predicted, gold }, other, total }: Explanation): string {
  const lead = `With its neighbours' tags as predicted, ${predicted} leads ${other} by ${decimal(total[0] - total[1])}.`;
  if (gold === predicted) return `“${text}” is rightly tagged ${predicted}. ${lead}`;
  const unseen = gold === other ? "" : ", a tag that training never saw";
  return `“${text}” is tagged ${predicted}, and its true tag is ${gold}${unseen}. ${lead}`;
}

/** The weights for a token's predicted tag against another, as HTML in which every string is escaped. */
export function explanationHtml(explanation: Explanation): string {
  const { attributes, transitions, total } = explanation;
  const rest = attributes.slice(MOST_ATTRIBUTES);
  const restName = counted(rest.length, "other attribute");
  const restTotal = [0, 1].map((side) => sum(rest.map(({ weights }) => weights[side]))) as ScorePair;
  const weights = weightTable(explanation, "Weights", [
    [...attributeLines(attributes.slice(0, MOST_ATTRIBUTES)), ...(rest.length ? [line(restName, restTotal)] : [])],
    transitions.map(({ side, tag, weights }) => line(`Transition ${side} ${tag}`, weights)),
    [line("Score", total, { bold: true })],
  ]);
  const others = tableHtml(weightTable(explanation, "Other attributes", [attributeLines(rest)]));
  const blocks = [weights, marginalTable(explanation)].map((each) => `<div class="block">${tableHtml(each)}</div>`);
  return (
    `<p>${escapeXml(verdict(explanation))}</p><div class="line">${blocks.join("")}</div>` +
    '<p class="hint">An attribute reads family[offset]=value. Its weight is 0 for a tag that training never saw it with.</p>' +
    (rest.length ? `<details><summary>The ${restName}</summary>${others}</details>` : "")
  );
}
