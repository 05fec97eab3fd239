import { counted, listed } from "../../core/wording.ts";
import type { BrownClusters } from "../../features/lexicons/brown.ts";
import { wordFinder } from "../../features/lexicons/vectors.ts";
import type { LessonCorpus } from "../corpora.ts";
import { actionButton, chips, quoted, tag, textTag } from "../markup.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { learnedFrom, lexiconOf } from "./lexicons.ts";

const SHOWN = { branch: 10, leaf: 40 };

export function pathOf({ words, clusters, paths }: BrownClusters, word: string): string | undefined {
  return paths[clusters[wordFinder(words)(word.trim())]];
}

/** The most frequent first. */
function wordsUnder({ words, clusters, paths }: BrownClusters, prefix: string): string[] {
  return words.filter((_, word) => paths[clusters[word]].startsWith(prefix));
}

const unknown = (word: string, { examples }: LessonCorpus): string =>
  `${quoted(word.trim())} occurs less than twice in the unlabelled text, so nothing is known about it. Try ${listed(examples.words.map(quoted), "or")}.`;

export const brownWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Walk the Brown tree",
    hint: `Press a branch to go down it, or type a word such as ${quoted(corpus.examples.words[0])} to jump to its leaf. The commonest words come first, and every digit is written as 0.`,
    source: learnedFrom(corpus),
    start: { word: "", path: "" },
    controls: [{ kind: "text", name: "word", label: "Find a word" }],
    act({ path }, { name, value }, course) {
      const tree = lexiconOf(course, "brown");
      if (name === "word") return { word: String(value), path: pathOf(tree, String(value)) ?? path };
      if (name === "up") return { word: "", path: value === "root" ? "" : path.slice(0, -1) };
      return name === "down" && !tree.paths.includes(path) ? { word: "", path: path + value } : undefined;
    },
    show({ word, path }, course) {
      const tree = lexiconOf(course, "brown");
      const here = wordsUnder(tree, path);
      const isLeaf = tree.paths.includes(path);
      const branch = (bit: string): string => {
        const words = wordsUnder(tree, path + bit);
        const title = tag("b", {}, `Branch ${bit}`, textTag("small", ` ${counted(words.length, "word")}`));
        return actionButton({ name: "down", value: bit }, {}, title, chips(words.slice(0, SHOWN.branch)));
      };
      const ways = Object.entries({ parent: "Up one", root: "To the root" }).map(([value, words]) =>
        actionButton({ name: "up", value }, { "aria-disabled": !path }, words),
      );
      const where = tag(
        "div",
        { class: "picks" },
        ...ways,
        tag("span", {}, "Path ", textTag("code", path || "(root)")),
      );
      const below = isLeaf
        ? tag("p", { class: "leaf" }, chips(here.slice(0, SHOWN.leaf)))
        : tag("div", { class: "branches" }, branch("0"), branch("1"));
      const place = isLeaf
        ? `Leaf ${path} holds ${counted(here.length, "word")}. Each gets ${counted(path.length, "feature")}: one for every step on the way here.`
        : `${counted(here.length, "word")} lie below ${path || "the root"}.`;
      return {
        html: where + below,
        reading: word.trim() && pathOf(tree, word) === undefined ? unknown(word, corpus) : place,
      };
    },
  });

export const neighboursWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Visit a word's neighbours",
    hint: `Type a word such as ${quoted(corpus.examples.words[1])}, then press a neighbour to move on to it.`,
    source: learnedFrom(corpus),
    start: { word: corpus.examples.words[0] },
    controls: [{ kind: "text", name: "word", label: "Word" }],
    show({ word }, course) {
      const { words, ranks, nearest } = lexiconOf(course, "neighbours");
      const row = wordFinder(words)(word.trim());
      if (row < 0) return { html: "", reading: word.trim() ? unknown(word, corpus) : "Type a word." };
      const found = Array.from(nearest.subarray(row * ranks, (row + 1) * ranks), (other) => words[other]);
      const buttons = found.map((other, i) =>
        actionButton(
          { name: "word", value: other },
          { class: "token", "data-key": i },
          textTag("span", other),
          ` <small>${i + 1}</small>`,
        ),
      );
      return {
        html: tag("div", { class: "tokens" }, ...buttons),
        reading: `Of the common words, ${quoted(found[0])} keeps the company that is most like that of ${quoted(words[row])}.`,
      };
    },
  });
