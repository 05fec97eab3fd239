import { tag, textTag } from "./markup.ts";
import type { AnswerField, Kit, Posed, Solution } from "./question.ts";

export const decimalsOf = (entry: AnswerField): string =>
  entry.kind === "number" && entry.digits ? `, to ${entry.digits} decimals` : "";

function blankHtml(entry: AnswerField): string {
  if (entry.kind === "choice") {
    return tag("ul", { class: "boxes" }, ...entry.options.map((option) => textTag("li", option)));
  }
  const blanks = entry.kind === "tags" ? entry.words : [`Answer${decimalsOf(entry)}`];
  return tag("p", { class: "blanks" }, ...blanks.map((word) => textTag("span", word)));
}

export const questionTitle = ({ predictions, exercises }: Kit, id: string): string =>
  id in predictions ? "Predict, then run" : `Exercise ${Object.keys(exercises).indexOf(id) + 1}`;

export const askedHtml = ({ prompt, figure = "" }: Posed): string => textTag("p", prompt, "prompt") + figure;

export function workingHtml({ working, figure = "" }: Solution): string {
  return textTag("p", working) + figure;
}

export function solutionHtml(solution: Solution): string {
  return tag("p", {}, "Answer: ", textTag("strong", solution.answer)) + workingHtml(solution);
}

/** A question on paper, with room to write or else with its answer. */
export function printedHtml(posed: Posed, solution?: Solution): string {
  if (!solution) return askedHtml(posed) + blankHtml(posed.entry);
  const asked = posed.entry.kind === "choice" ? askedHtml(posed) + blankHtml(posed.entry) : askedHtml(posed);
  return asked + tag("div", { class: "key" }, solutionHtml(solution));
}
