import { counted, decimal } from "../../core/wording.ts";
import { fineTune } from "../../models/transformer/training/fine-tune.ts";
import type { Step } from "../../models/transformer/training/stage.ts";
import { transformerTagger } from "../../models/transformer/training/tagger.ts";
import { type LossPoint, lossSvg } from "../../views/loss.ts";
import { WIDTH } from "../charts.ts";
import { bars, caption, tag } from "../markup.ts";
import { LABELS, partsOf, reportsAt } from "../reports.ts";
import { sampleHtml, strictScores, trial } from "../trials.ts";
import { SYNTHETIC, widget } from "../widget.ts";
import { realEncoder, shortName } from "./vocabulary.ts";

const TRAINING = 40;
const TESTED = 20;
const BATCH_PIECES = 256;

export const fineTuningWidget = widget({
  title: "Fine-tune the encoder",
  hint: `The encoder learns to find identifiers in ${TRAINING} reports. It is then tested on ${TESTED} reports of other patients, beside a CRF that had the same ${TRAINING}.`,
  source: SYNTHETIC,
  start: { steps: 40 },
  waitsFor: "Fine-tune",
  isSlow: true,
  encoder: "needed",
  controls: [
    {
      kind: "choice",
      name: "steps",
      label: "Training",
      options: [
        [40, "Short"],
        [120, "Three times as long"],
        [400, "Ten times as long"],
      ],
    },
  ],
  async show(values, course) {
    const parts = partsOf(course);
    const [train, test] = [parts.train.slice(0, TRAINING), parts.test.slice(0, TESTED)];
    const losses: LossPoint[] = [];
    const curve = (steps?: number): string => lossSvg(losses, { steps, title: "Loss", width: WIDTH, height: 170 });
    const onStep = ({ step, steps, loss }: Step): void => {
      losses.push({ step, loss });
      course.report({ doing: `Step ${step} of ${steps}`, fraction: step / steps, figure: curve(steps) });
    };
    const settings = {
      epochs: 1,
      minimumSteps: 2 * values.steps,
      batchPieces: BATCH_PIECES,
      tokenBudget: values.steps * BATCH_PIECES,
      emptyRatio: 1,
    };
    const encoder = realEncoder(course);
    const { model, summary } = await fineTune({
      encoder,
      train: reportsAt(course, train),
      dev: [],
      labels: LABELS,
      seed: course.seed,
      settings,
      onStep,
    });
    course.report({ doing: "Tagging the test reports" });
    const reports = reportsAt(course, test);
    const predicted = transformerTagger(model).tag(reports);
    const [tuned, crf] = [predicted, trial(course, train, undefined, test)].map(
      (spans) => strictScores(course, spans, test).f1,
    );
    return {
      html:
        tag(
          "div",
          { class: "beside" },
          curve(),
          tag(
            "div",
            {},
            bars("Strict F1", [
              ["Fine-tuned", tuned],
              ["CRF", crf],
            ]),
          ),
        ) +
        caption("The encoder, in one unseen report") +
        sampleHtml(reports[0], predicted[0]),
      reading: `After ${counted(losses.length, "step")} on its ${counted(summary.parameters, "weight")}, ${shortName(encoder)} scores ${decimal(tuned, 2)}. The CRF scores ${decimal(crf, 2)}.`,
    };
  },
});
