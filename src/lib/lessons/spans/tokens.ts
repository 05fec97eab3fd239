import { counted } from "../../core/wording.ts";
import { tokenise } from "../../text/tokens.ts";
import { tag, textTag } from "../markup.ts";
import { TYPED, type WidgetMaker, widget } from "../widget.ts";

export const wordCount = (text: string): number => text.match(/\S+/g)?.length ?? 0;

export const tokensWidget: WidgetMaker = () =>
  widget({
    title: "Cut a sentence into tokens",
    hint: "Change the sentence. Under each token are its start and end, counted in characters from 0.",
    source: TYPED,
    start: { text: "Dr.Voss saw a 2.1x1.4cm mass on 03/14/2019, ER+/PR-." },
    controls: [{ kind: "sentence", name: "text", label: "Sentence" }],
    show({ text }) {
      const tokens = tokenise(text);
      const boxes = tokens.map(({ start, end }) =>
        tag("li", { class: "token" }, textTag("span", text.slice(start, end)), textTag("small", `${start}–${end}`)),
      );
      return {
        html: tag("ol", { class: "tokens" }, ...boxes),
        reading: `Cutting at spaces gives ${counted(wordCount(text), "word")}. The tokeniser makes ${counted(tokens.length, "token")}.`,
      };
    },
  });
