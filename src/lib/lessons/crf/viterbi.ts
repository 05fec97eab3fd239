import { cross } from "d3-array";
import { decimal, listed, signed } from "../../core/wording.ts";
import { decodeTags } from "../../text/tags.ts";
import { tokenise } from "../../text/tokens.ts";
import { drawing, label, line } from "../charts.ts";
import { folded, quoted, table, tag } from "../markup.ts";
import { positionOfMost } from "../question.ts";
import { RESET, type WidgetMaker, widget } from "../widget.ts";
import { type LessonLattice, latticeOf, TRAINING, tagsOf, transitionsHtml, waysInto } from "./lattice.ts";

const MOST_TOKENS = 10;
const NODE = { width: 62, height: 33 };
const x = (column: number): number => 116 + 74 * column;
const y = (token: number): number => 22 + 52 * token;

const cameFrom = (lattice: LessonLattice, token: number, to: number): number =>
  positionOfMost(waysInto(lattice, token, to));

/** A long word takes up to three lines. The table has the rest of one that is longer still. */
const linesOf = (word: string): string[] => (word.match(/.{1,10}/gsu) ?? []).slice(0, 3);

/** The first `filled` tokens have their totals. With `isTraced`, the best path is drawn over them. */
function latticeSvg(lattice: LessonLattice, filled: number, isTraced: boolean): string {
  const { words, tags, scores, totals, path } = lattice;
  const rows = words.flatMap((word, t) => [
    ...linesOf(word).map((part, i, all) => label(80, y(t) + 28 + 14 * i - 7 * all.length, part, "end", "strong")),
    ...tags.flatMap((_, to) => {
      const isBest = isTraced && path[t] === to;
      const state = isBest ? "best" : t < filled ? "filled" : "";
      const from = t > 0 && t < filled ? (isBest ? path[t - 1] : cameFrom(lattice, t, to)) : undefined;
      return [
        from === undefined ? "" : line(`link ${state}`, [x(from), y(t - 1) + NODE.height], [x(to), y(t)]),
        tag("rect", { class: `node ${state}`, x: x(to) - NODE.width / 2, y: y(t), ...NODE, rx: 4 }),
        label(x(to), y(t) + 13, signed(scores[t][to], 2), "middle", "plain"),
        t < filled ? label(x(to), y(t) + 28, decimal(totals[t][to], 2), "middle", "plain strong") : "",
      ];
    }),
  ]);
  const heads = tags.map((name, column) => label(x(column), 13, name, "middle", "strong"));
  return drawing("The lattice. Its numbers are in the table that follows.", y(words.length) - 14, [...heads, ...rows]);
}

function tablesHtml(lattice: LessonLattice, filled: number): string {
  const { words, tags, scores, totals } = lattice;
  const rows = words.map((word, t) => [
    word,
    ...tags.map((_, to) => ({ text: t < filled ? decimal(totals[t][to], 2) : "", aside: signed(scores[t][to], 2) })),
  ]);
  const boxes = table("Totals, with each token's own score", ["Token", ...tags], ...rows);
  return tag("div", {}, transitionsHtml(lattice), folded("The lattice as a table", boxes));
}

function stepReading(lattice: LessonLattice, token: number): string {
  const { words, tags, scores, totals, transitions } = lattice;
  if (token === 0) return `Nothing comes before ${quoted(words[0])}, so each of its totals is just its own score.`;
  const to = positionOfMost(totals[token]);
  const from = cameFrom(lattice, token, to);
  const ways = listed(waysInto(lattice, token, to).map((way, i) => `${decimal(way, 2)} from ${tags[i]}`));
  return (
    `Take ${tags[to]} at ${quoted(words[token])}. The ways in score ${ways}. The best is kept: total ` +
    `${decimal(totals[token - 1][from], 2)}, transition ${signed(transitions[from][to], 2)} and own score ${signed(scores[token][to], 2)} make ${decimal(totals[token][to], 2)}.`
  );
}

export const viterbiWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Find the best path",
    hint: "Each box has the token's own score for that tag, and then, in bold, the total of the best path that ends there. A line shows where that path came from.",
    source: `A real CRF for ${corpus.featured[0]} alone, trained on ${TRAINING} ${corpus.noun}s, with its weights rounded to two decimals. ${corpus.source}`,
    start: { text: corpus.examples.viterbi, step: 0, transition: 5, change: 0 },
    controls: [
      { kind: "sentence", name: "text", label: `Sentence (its first ${MOST_TOKENS} tokens)` },
      {
        kind: "choice",
        name: "transition",
        label: "Transition",
        options: cross(tagsOf(corpus), tagsOf(corpus)).map((pair, i) => [i, pair.join(" → ")]),
      },
      { kind: "slider", name: "change", label: "Add to it", min: -12, max: 12 },
      { kind: "button", name: "forward", label: "Step" },
      { kind: "button", name: "back", label: "Back" },
      { kind: "button", name: "finish", label: "Finish" },
      RESET,
    ],
    act({ text, step }, { name }) {
      const last = Math.min(MOST_TOKENS, tokenise(text).length) + 1;
      if (name === "back") return { step: Math.max(0, Math.min(step, last) - 1) };
      // A finished lattice stays finished when the sentence grows.
      if (name === "finish" || (name === "forward" && step + 1 >= last)) return { step: MOST_TOKENS + 1 };
      return name === "forward" ? { step: step + 1 } : undefined;
    },
    async show({ text, step, transition, change }, course) {
      const tokens = tokenise(text).slice(0, MOST_TOKENS);
      if (!tokens.length) return { html: "", reading: "Type a few words." };
      const lattice = await latticeOf(course, text, tokens, transition, change);
      const isTraced = step > tokens.length;
      const html = tag("div", { class: "beside" }, latticeSvg(lattice, step, isTraced), tablesHtml(lattice, step));
      if (!isTraced)
        return {
          html,
          reading: step ? stepReading(lattice, step - 1) : "Press Step to work out the first token's totals.",
        };
      const marked = decodeTags(tokens, lattice.path, corpus.featured).map(({ start, end }) =>
        quoted(text.slice(start, end)),
      );
      const best = decimal(Math.max(...lattice.totals[tokens.length - 1]), 2);
      const found = marked.length ? `It marks ${listed(marked)}.` : "It marks nothing.";
      return {
        html,
        reading: `The highest last total is ${best}. Following the lines back from it gives ${lattice.path.map((each) => lattice.tags[each]).join(", ")}. ${found}`,
      };
    },
  });
