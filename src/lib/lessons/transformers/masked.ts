import { percent } from "../../core/wording.ts";
import { maskFiller } from "../../models/transformer/training/fill-mask.ts";
import { tokenise } from "../../text/tokens.ts";
import { escapeXml } from "../../views/escape.ts";
import { actionButton, bars, quoted, tag } from "../markup.ts";
import { widget } from "../widget.ts";
import { perEncoder, piecesOf, realEncoder } from "./vocabulary.ts";

const GUESSES = 6;
const fillerOf = perEncoder(maskFiller);

export const maskedWidget = widget({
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
    const buttons = tokens.map((each, i) => {
      const attributes = { class: "token", "aria-pressed": i === chosen, tabindex: i === chosen ? 0 : -1 };
      return actionButton(
        { name: "token", value: i },
        attributes,
        i === chosen ? "[MASK]" : escapeXml(text.slice(each.start, each.end)),
      );
    });
    const hidden = piecesOf(encoder, text.slice(start, end));
    const rank = guesses.findIndex(({ piece }) => piece === hidden[0]) + 1;
    const outcome =
      hidden.length > 1
        ? `takes ${hidden.length} pieces, so no single guess could be right`
        : rank
          ? `is guess number ${rank}`
          : `is not among the first ${GUESSES} guesses`;
    return {
      html:
        tag("div", { class: "tokens", role: "group", "aria-label": "Tokens", "data-roving": "" }, ...buttons) +
        bars(
          "Likeliest pieces",
          guesses.map(({ piece, probability }) => [piece, probability]),
          (share) => percent(share),
        ),
      reading: `The hidden token, ${quoted(text.slice(start, end))}, ${outcome}.`,
    };
  },
});
