import { decimal } from "../../core/wording.ts";
import { addCounts, countMatches, macroOf, scoresOf, totalsPerLabel } from "../../scoring/counts.ts";
import { classifyErrors } from "../../scoring/errors.ts";
import { countLeaks, identifyingTokens } from "../../scoring/leaks.ts";
import type { Span } from "../../text/spans.ts";
import { escapeXml } from "../../views/escape.ts";
import { colourClass, outcomeNames } from "../../views/spans.ts";
import type { LessonCorpus } from "../corpora.ts";
import type { Course } from "../course.ts";
import { actionButton, quoted, table, tag, textTag } from "../markup.ts";
import { extentOf, mixedSnippets, type Snippet, textOf } from "../reports.ts";
import { type Action, RESET, type WidgetMaker, widget } from "../widget.ts";

const NOTHING = "nothing";

/** A predicted span, by its tokens. */
interface Guess {
  first: number;
  last: number;
  label: string;
}

function linesOf(course: Course): Snippet[] {
  return course.once("edges", () => mixedSnippets(course, "edges", 3));
}

/** `written` is a list of guesses as JSON, or empty for the right answers. */
function guessesOf(written: string, lines: readonly Snippet[]): Guess[] {
  return written
    ? JSON.parse(written)
    : lines.map(({ first, last, spans }) => ({ first, last, label: spans[0].label }));
}

/** An edge stops at the other edge and at the ends of its line. A pressed token draws the nearer edge to itself. */
function moved(guess: Guess, what: string, value: Action["value"], tokens: number): Guess {
  if (what === "label") return { ...guess, label: String(value) };
  const [kind, nudge] = what.split("By");
  const edge =
    kind === "first" || (kind === "nearer" && 2 * Number(value) < guess.first + guess.last) ? "first" : "last";
  const [least, most] = edge === "first" ? [0, guess.last] : [guess.first, tokens - 1];
  return { ...guess, [edge]: Math.max(least, Math.min(most, Number(value) + (nudge === undefined ? 0 : guess[edge]))) };
}

function spansOf({ tokens }: Snippet, { first, last, label }: Guess): Span[] {
  return label === NOTHING ? [] : [{ ...extentOf(tokens.slice(first, last + 1)), label }];
}

function handleHtml(line: Snippet, row: number, edge: "first" | "last", at: number): string {
  return tag("span", {
    class: `handle ${edge}`,
    role: "slider",
    tabindex: 0,
    "aria-label": `${edge === "first" ? "Start" : "End"} of the prediction in line ${row + 1}`,
    "aria-valuemin": 0,
    "aria-valuemax": line.tokens.length - 1,
    "aria-valuenow": at,
    "aria-valuetext": textOf(line, line.tokens[at]),
    "data-drag": `${row}:${edge}`,
    "data-key": `${row}:${edge}`,
  });
}

function lineHtml(line: Snippet, guess: Guess, row: number, { labels, featured }: LessonCorpus): string {
  const [gold] = line.spans;
  const isShown = guess.label !== NOTHING;
  const stops = line.tokens.map((token, at) => {
    const classes = [
      isShown && at >= guess.first && at <= guess.last && "inside",
      at >= line.first && at <= line.last && "gold",
    ];
    const handles = (["first", "last"] as const).map((edge) =>
      isShown && guess[edge] === at ? handleHtml(line, row, edge, at) : "",
    );
    const attributes = {
      class: ["stop", ...classes.filter(Boolean)].join(" "),
      "data-act": `${row}:nearer`,
      "data-value": at,
    };
    return tag("span", attributes, escapeXml(textOf(line, token)), ...handles);
  });
  const choices = [...featured, NOTHING].map((label) =>
    actionButton({ name: `${row}:label`, value: label }, { "aria-pressed": label === guess.label }, label),
  );
  const outcomes = classifyErrors(line.spans, spansOf(line, guess)).map(({ outcome }) => outcomeNames()[outcome]);
  return tag(
    "div",
    { class: "guess", role: "group", "aria-label": `Line ${row + 1}` },
    textTag("p", `Gold: ${quoted(textOf(line, gold))}, ${gold.label}`, "hint"),
    tag("div", { class: `track ${colourClass(guess.label, labels)}` }, ...stops),
    tag(
      "div",
      { class: "picks" },
      "Predict ",
      ...choices,
      textTag("span", outcomes.join(" and "), outcomes[0] === "correct" ? "good" : "bad"),
    ),
  );
}

export const edgesWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Move the edges of a prediction",
    hint:
      "The gold entity is in bold and underlined, and the prediction is tinted. Drag a round handle, press a word to bring " +
      "the nearer edge to it, or reach a handle with Tab and use the arrow keys.",
    source: corpus.source,
    start: { guesses: "" },
    controls: [RESET],
    act({ guesses }, { name, value }, course) {
      const [row, what] = name.split(":");
      if (!what) return undefined;
      const lines = linesOf(course);
      const changed = guessesOf(guesses, lines).map((guess, i) =>
        i === Number(row) ? moved(guess, what, value, lines[i].tokens.length) : guess,
      );
      return { guesses: JSON.stringify(changed) };
    },
    show(values, course) {
      const lines = linesOf(course);
      const guesses = guessesOf(values.guesses, lines);
      const [gold, predicted] = [lines.map(({ spans }) => spans), lines.map((line, i) => spansOf(line, guesses[i]))];
      const [strict, lenient] = (["strict", "overlap"] as const).map((rule) => {
        const labels = totalsPerLabel(countMatches(gold, predicted, corpus.featured, rule), corpus.featured.length);
        const micro = scoresOf(addCounts(labels));
        return {
          micro,
          cells: [micro.precision, micro.recall, micro.f1, macroOf(labels, "f1")].map((each) => decimal(each, 2)),
        };
      });
      const scores = table(
        "Scores",
        ["", "Precision", "Recall", "Micro F1", "Macro F1"],
        ["Strict", ...strict.cells],
        ["Lenient", ...lenient.cells],
      );
      const { tokens, coveredTokens } = countLeaks(lines.map(identifyingTokens), predicted);
      const { tp, fp, fn } = strict.micro;
      return {
        html:
          lines.map((line, i) => lineHtml(line, guesses[i], i, corpus)).join("") +
          tag("div", { class: "scoreboard" }, scores),
        reading: `Strictly: TP ${tp}, FP ${fp}, FN ${fn}. Blacking out the predictions would hide ${coveredTokens} of the ${tokens} tokens of the gold entities.`,
      };
    },
  });
