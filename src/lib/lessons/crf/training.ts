import { counted, decimal } from "../../core/wording.ts";
import { predictSpans } from "../../models/crf/decode.ts";
import { fitCrf } from "../../models/crf/fit.ts";
import type { LossPoint } from "../../views/loss.ts";
import { lossCurve, sampleHtml } from "../charts.ts";
import type { Course } from "../course.ts";
import { bars, caption, tag } from "../markup.ts";
import { partsOf, reportsAt } from "../reports.ts";
import { strictScores, trainingInput } from "../trials.ts";
import { numbered, RESET, type WidgetMaker, widget } from "../widget.ts";

const TRAINING = 20;

const inputOf = (course: Course): ReturnType<typeof trainingInput> =>
  trainingInput(course, partsOf(course).train.slice(0, TRAINING));

/** The loss before training, and after each step until the optimiser stops. */
function lossesOf(course: Course, c2: number): LossPoint[] {
  return course.once(["losses", c2], () => {
    const points = [{ step: 0, loss: fitCrf({ ...inputOf(course), settings: { c2, maxIterations: 0 } }).summary.loss }];
    fitCrf({ ...inputOf(course), settings: { c2 }, onIteration: (step, loss) => points.push({ step, loss }) });
    return points;
  });
}

export const trainingWidget: WidgetMaker = ({ source, noun, others }) =>
  widget({
    title: "Train a CRF, one step at a time",
    hint: `The model learns every label from ${TRAINING} ${noun}s. It is also scored on ${others}, which it never learns from.`,
    source,
    start: { step: 0, penalty: 1 },
    controls: [
      { kind: "play", name: "forward", label: "Play", pause: 150 },
      { kind: "button", name: "forward", label: "Step" },
      RESET,
      { kind: "choice", name: "penalty", label: "Penalty on large weights", options: numbered([0.1, 1, 10, 100]) },
    ],
    act({ step, penalty }, { name, value }, course) {
      const last = (c2: number): number => lossesOf(course, c2).length - 1;
      if (name === "forward") return { step: Math.min(step + 1, last(penalty)) };
      if (name !== "penalty") return undefined;
      const end = last(Number(value));
      return { penalty: Number(value), step: step === last(penalty) ? end : Math.min(step, end) };
    },
    show({ step, penalty }, course) {
      const [losses, input, { test }] = [lossesOf(course, penalty), inputOf(course), partsOf(course)];
      // Training repeats exactly, so stopping it after `step` steps gives the weights that the whole run had then.
      const { weights, summary } = fitCrf({ ...input, settings: { c2: penalty, maxIterations: step } });
      const train = [...input.documents];
      const predicted = predictSpans(input.design, weights, test);
      const seen = strictScores(course, predictSpans(input.design, weights, train), train).f1;
      const unseen = strictScores(course, predicted).f1;
      const curve = lossCurve(losses.slice(0, step + 1), losses.length - 1);
      const finished = step === losses.length - 1;
      const scores = bars("Strict F1", [`Training ${noun}s`, `Unseen ${noun}s`], [seen, unseen]);
      const when = step
        ? `After ${counted(step, "step")}`
        : `All ${counted(summary.parameters, "weight")} are zero, and`;
      return {
        html:
          tag("div", { class: "beside" }, curve, tag("div", {}, scores)) +
          caption(`In one unseen ${noun}`) +
          sampleHtml(reportsAt(course, test)[0], predicted[0]),
        reading: `${when} the loss is ${decimal(summary.loss, 1)}.${finished ? " It has stopped falling, so training ends." : ""}`,
        finished,
      };
    },
  });
