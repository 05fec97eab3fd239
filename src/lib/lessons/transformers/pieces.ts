import { sum } from "../../core/math.ts";
import { counted, thousands } from "../../core/wording.ts";
import { wordFinder } from "../../features/lexicons/vectors.ts";
import type { Encoder } from "../../models/transformer/encoder.ts";
import { extendVocabulary, frequentMissingWords } from "../../models/transformer/training/vocabulary.ts";
import { tokenise, wordsOf } from "../../text/tokens.ts";
import { wordPiecesHtml } from "../../views/word-pieces.ts";
import type { LessonCorpus } from "../corpora.ts";
import { caption, chips, tag } from "../markup.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { knownWords, newNotes, newNotesName, piecesOf, practiceEncoder, shortName } from "./vocabulary.ts";

const sourceOf = ({ noun, source }: LessonCorpus): string =>
  `The word list and the practice vocabulary are made from a few hundred ${noun}s; an encoder brings its own. ${source}`;
const UNKNOWN = "[unknown]";

const named = (encoder: Encoder): string => `${shortName(encoder)} (${thousands(encoder.vocabulary.length)} pieces)`;
const row = (title: string, items: readonly string[]): string => caption(title) + tag("p", {}, chips(items));

export const piecesWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Cut words into pieces",
    hint: "Type a sentence. Try a drug, a surname and a misspelling. ## marks a piece that continues a word.",
    source: sourceOf(corpus),
    start: { text: corpus.examples.pieces },
    encoder: "optional",
    controls: [{ kind: "sentence", name: "text", label: "Sentence" }],
    show({ text }, course) {
      const find = course.once("word finder", () => wordFinder(knownWords(course)));
      const words = wordsOf(text, tokenise(text)).map((word) => (find(word) < 0 ? UNKNOWN : word.toLowerCase()));
      const encoders = [practiceEncoder(course), ...(course.encoder ? [course.encoder] : [])];
      const pieces = encoders.map((encoder) => piecesOf(encoder, text));
      const lost = words.filter((word) => word === UNKNOWN).length;
      return {
        html:
          row(`With a list of whole words (${thousands(knownWords(course).length)} words)`, words) +
          encoders.map((encoder, i) => row(`With ${named(encoder)}`, pieces[i])).join(""),
        reading: `The word list loses ${lost} of ${counted(words.length, "token")}. With ${shortName(encoders[encoders.length - 1])}, the sentence is ${counted(pieces.at(-1)?.length ?? 0, "piece")}.`,
      };
    },
  });

export const vocabularyWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Add words to a vocabulary",
    hint: `The slider adds the commonest words that the vocabulary lacks in ${newNotesName(corpus)}. You can add words of your own too.`,
    source: sourceOf(corpus),
    start: { count: 20, own: "" },
    encoder: "optional",
    controls: [
      { kind: "slider", name: "count", label: "Words to add", min: 0, max: 400, step: 5 },
      { kind: "text", name: "own", label: "Your words" },
    ],
    show({ count, own }, course) {
      const notes = newNotes(course);
      // Only the splitting is shown, so the weights need not be copied.
      const before = { ...(course.encoder ?? practiceEncoder(course)), weights: {} };
      const { encoder: after, splits } = extendVocabulary(before, [own, ...frequentMissingWords(before, notes, count)]);
      const [was, now] = [before, after].map((encoder) =>
        thousands(sum(notes.map(({ text }) => piecesOf(encoder, text).length))),
      );
      return {
        html: count || own.trim() ? wordPiecesHtml(splits, 8) : "",
        reading: `With ${named(before)}, the text takes ${was} pieces.${splits.length ? ` With the new words that falls to ${now}.` : ""}`,
      };
    },
  });
