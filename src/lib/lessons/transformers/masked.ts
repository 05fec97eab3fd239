import { percent } from "../../core/wording.ts";
import { maskFiller } from "../../models/transformer/training/fill-mask.ts";
import { tokenise, wordsOf } from "../../text/tokens.ts";
import { bars, quoted, tokenPicker } from "../markup.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { perEncoder, piecesOf, realEncoder } from "./vocabulary.ts";

const GUESSES = 6;
const fillerOf = perEncoder(maskFiller);

export const maskedWidget: WidgetMaker = () =>
  widget({
    title: "Hide a word, and let the encoder guess",
    hint: "Type a sentence and press the token to hide. The encoder sees all the others.",
    source: "The pretrained encoder as published, run on this device.",
    start: { text: "The patient was taken to the hospital for surgery.", token: 6 },
    waitsFor: "Guess the word",
    encoder: "needed",
    controls: [{ kind: "sentence", name: "text", label: "Sentence" }],
    show({ text, token }, course) {
      const tokens = tokenise(text);
      if (!tokens.length) return { html: "", reading: "Type a few words." };
      const encoder = realEncoder(course);
      const chosen = Math.min(token, tokens.length - 1);
      const { start, end } = tokens[chosen];
      const guesses = fillerOf(encoder)(text.slice(0, start), text.slice(end), GUESSES);
      const hidden = piecesOf(encoder, text.slice(start, end));
      const [pieces, chances] = [guesses.map(({ piece }) => piece), guesses.map(({ probability }) => probability)];
      const rank = pieces.indexOf(hidden[0]) + 1;
      const outcome =
        hidden.length > 1
          ? `takes ${hidden.length} pieces, so no single guess could be right`
          : rank
            ? `is guess number ${rank}`
            : `is not among the first ${GUESSES} guesses`;
      return {
        html:
          tokenPicker(wordsOf(text, tokens).with(chosen, "[MASK]"), chosen) +
          bars("Likeliest pieces", pieces, chances, percent),
        reading: `The hidden token, ${quoted(text.slice(start, end))}, ${outcome}.`,
      };
    },
  });
