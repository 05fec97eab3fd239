import { escapeXml } from "../views/escape.ts";
import { tag, textTag } from "./markup.ts";
import type { AnswerField, Kit, Posed, Solution } from "./question.ts";

const FIELD = 'type="text" name="response" autocomplete="off" autocapitalize="off" spellcheck="false"';

const decimalsOf = (entry: AnswerField): string =>
  entry.kind === "number" && entry.digits ? `, to ${entry.digits} decimals` : "";

function entryHtml(entry: AnswerField): string {
  switch (entry.kind) {
    case "number":
      return `<label class="setting">Your answer${decimalsOf(entry)} <input ${FIELD} size="8"></label>`;
    case "text":
      return `<label class="setting">Your answer <input ${FIELD} size="24"></label>`;
    case "choice": {
      const options = entry.options.map(escapeXml);
      const labels = options.map(
        (text) => `<label><input type="radio" name="response" value="${text}"> ${text}</label>`,
      );
      return tag("div", { class: "options", role: "radiogroup", "aria-label": "Your answer" }, ...labels);
    }
    case "tags": {
      const options = entry.options.map((name) => textTag("option", name));
      const menu = (word: string): string =>
        tag("select", { name: "response", "aria-label": `Tag of ${word}` }, ...options);
      const labels = entry.words.map((word) => tag("label", {}, textTag("span", word), menu(word)));
      return tag("div", { class: "tagging" }, ...labels);
    }
  }
}

function blankHtml(entry: AnswerField): string {
  if (entry.kind === "choice") {
    return tag("ul", { class: "boxes" }, ...entry.options.map((option) => textTag("li", option)));
  }
  const blanks = entry.kind === "tags" ? entry.words : [`Answer${decimalsOf(entry)}`];
  return tag("p", { class: "blanks" }, ...blanks.map((word) => textTag("span", word)));
}

export const questionTitle = ({ predictions, exercises }: Kit, id: string): string =>
  id in predictions ? "Predict, then run" : `Exercise ${Object.keys(exercises).indexOf(id) + 1}`;

const askedHtml = ({ prompt, figure = "" }: Posed): string => textTag("p", prompt, "prompt") + figure;

export const questionHtml = (posed: Posed): string => askedHtml(posed) + entryHtml(posed.entry);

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
