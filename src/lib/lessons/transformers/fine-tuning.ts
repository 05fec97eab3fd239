import { counted, decimal } from "../../core/wording.ts";
import type { ProgressEvent } from "../../models/progress.ts";
import type { TransformerSetup } from "../../models/transformer/implementation.ts";
import { transformer } from "../../models/transformer/kind.ts";
import { openModel } from "../../pipeline/model.ts";
import { tag as tagWith } from "../../pipeline/tag.ts";
import { fitModel, trainerOf } from "../../pipeline/train.ts";
import type { LossPoint } from "../../views/loss.ts";
import { lossCurve, sampleHtml } from "../charts.ts";
import { bars, caption, tag } from "../markup.ts";
import { partsOf, reportsAt } from "../reports.ts";
import { strictScores, trial } from "../trials.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { realEncoder, shortName } from "./vocabulary.ts";

const TRAINING = 40;
const TESTED = 20;
const BATCH_PIECES = 256;

export const fineTuningWidget: WidgetMaker = ({ source, labels, noun, others }) =>
  widget({
    title: "Fine-tune the encoder",
    hint: `The encoder learns to find the entities in ${TRAINING} ${noun}s. It is then tested on ${TESTED} ${others}, beside a CRF that had the same ${TRAINING}.`,
    source,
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
      const onProgress = ({ point, fraction }: ProgressEvent): void => {
        if (!point) return;
        losses.push(point);
        course.report({
          doing: `Step ${point.step} of ${point.steps}`,
          fraction,
          figure: lossCurve(losses, point.steps),
        });
      };
      const settings = {
        epochs: 1,
        minimumSteps: 2 * values.steps,
        batchPieces: BATCH_PIECES,
        tokenBudget: values.steps * BATCH_PIECES,
        emptyRatio: 1,
      };
      const encoder = realEncoder(course);
      const setup: TransformerSetup = { encoder, labels, seed: course.seed, settings };
      const plan = { kind: transformer, trainer: await trainerOf(transformer), isTuned: false };
      const data = { train: reportsAt(course, train), dev: [] };
      const { model, summary } = await fitModel(plan, setup, data, { resources: {}, onProgress });
      course.report({ doing: "Tagging" });
      const reports = reportsAt(course, test);
      const predicted = await tagWith(await openModel(model, {}), reports);
      const [tuned, crf] = [predicted, trial(course, train, undefined, test)].map(
        (spans) => strictScores(course, spans, test).f1,
      );
      const scores = bars("Strict F1", ["Fine-tuned", "CRF"], [tuned, crf]);
      return {
        html:
          tag("div", { class: "beside" }, lossCurve(losses), tag("div", {}, scores)) +
          caption(`The encoder, in one unseen ${noun}`) +
          sampleHtml(reports[0], predicted[0]),
        reading: `After ${counted(losses.length, "step")} on its ${counted(summary.parameters, "weight")}, ${shortName(encoder)} scores ${decimal(tuned, 2)}. The CRF scores ${decimal(crf, 2)}.`,
      };
    },
  });
