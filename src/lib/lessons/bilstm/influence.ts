// A small BiLSTM-CRF of the course's reports, and what each word of a sentence does to its tags.
import { range } from "../../core/collections.ts";
import { percent } from "../../core/wording.ts";
import { batchOf, UNKNOWN, wordReader } from "../../models/bilstm/batches.ts";
import type { BilstmModel } from "../../models/bilstm/model.ts";
import { BilstmNetwork } from "../../models/bilstm/network.ts";
import { trainBilstm } from "../../models/bilstm/train.ts";
import { cpuBackend } from "../../models/tensor/cpu.ts";
import { pathDecoder } from "../../models/tensor/decode.ts";
import { tokenise, wordsOf } from "../../text/tokens.ts";
import type { Course } from "../course.ts";
import { lexiconOf } from "../features/lexicons.ts";
import { bars, quoted, tokenPicker } from "../markup.ts";
import { positionOfMost } from "../question.ts";
import { partsOf, reportsAt } from "../reports.ts";
import { type WidgetMaker, widget } from "../widget.ts";

export const TRAINING = 80;
const MOST_TOKENS = 14;
/** Far smaller than the study's, so that a phone trains it in a moment. */
const SETTINGS = { hidden: 16, learningRate: 0.03, maxEpochs: 5 };

export function bilstmOf(course: Course): BilstmModel {
  return course.once("BiLSTM", () => {
    const [train, vectors] = [
      reportsAt(course, partsOf(course).train.slice(0, TRAINING)),
      lexiconOf(course, "vectors"),
    ];
    const onEpoch = (epoch: number): void =>
      course.report({ doing: "Training the BiLSTM", fraction: epoch / SETTINGS.maxEpochs });
    return trainBilstm({ train, dev: [], vectors, seed: course.seed, settings: SETTINGS, plain: true, onEpoch }).model;
  });
}

/** The chance that a token is outside every entity, and then that it has each of the model's labels. */
function chancesAt(course: Course, words: Int32Array, token: number): number[] {
  const { weights, labels } = bilstmOf(course);
  const network = course.once("BiLSTM network", () => new BilstmNetwork(cpuBackend({ plain: true }), weights));
  const decode = course.once("BiLSTM decoder", () => pathDecoder(weights.transitions));
  const { marginals } = decode(network.tagScores(batchOf([{ words }])));
  const tags = marginals.subarray(token * weights.transitions.columns);
  return [tags[0], ...labels.map((_, label) => tags[2 * label + 1] + tags[2 * label + 2])];
}

export const influenceWidget: WidgetMaker = ({ examples, noun, source }) =>
  widget({
    title: "See which words move a tag",
    hint: "Type a sentence and press one of its tokens. The model then reads the sentence again and again, each time with one other token left out.",
    source: `A real BiLSTM-CRF, trained on ${TRAINING} ${noun}s. ${source}`,
    start: examples.influence,
    controls: [{ kind: "sentence", name: "text", label: `Sentence (its first ${MOST_TOKENS} tokens)` }],
    show({ text, token }, course) {
      const tokens = tokenise(text).slice(0, MOST_TOKENS);
      if (tokens.length < 2) return { html: "", reading: "Type a few words." };
      const { vocabulary, labels } = bilstmOf(course);
      const rows = course.once("BiLSTM words", () => wordReader(vocabulary))(text, tokens);
      const [words, chosen] = [wordsOf(text, tokens), Math.min(token, tokens.length - 1)];
      const chances = chancesAt(course, rows, chosen);
      const best = positionOfMost(chances);
      const others = range(tokens.length).filter((i) => i !== chosen);
      const without = others.map((out) => {
        const rest = rows.filter((_, i) => i !== out);
        return chancesAt(course, rest, chosen - Number(out < chosen))[best];
      });
      const most = positionOfMost(without.map((chance) => Math.abs(chance - chances[best])));
      const whole = (share?: number | null): string => percent(share, 0);
      const [verdict, was, now] = [best ? labels[best - 1] : "no entity", whole(chances[best]), whole(without[most])];
      const names = ["Whole sentence", ...others.map((i) => `Without ${quoted(words[i])}`)];
      const known = rows[chosen] === UNKNOWN ? "has never met" : "knows";
      const moved =
        was === now
          ? "No one token moves that."
          : `Leaving out ${quoted(words[others[most]])} moves that most, to ${now}.`;
      return {
        html:
          tokenPicker(words, chosen) +
          bars(`Chance that ${quoted(words[chosen])} is ${verdict}`, names, [chances[best], ...without], whole),
        reading: `The model ${known} ${quoted(words[chosen])}, and here takes it for ${verdict}, with a chance of ${was}. ${moved}`,
      };
    },
  });
