import { sum } from "../../core/math.ts";
import { decimal } from "../../core/wording.ts";
import { type CoverageGroup, coverageGroup, coverageRatio, type LabelTally } from "../../scoring/coverage.ts";
import { bars } from "../markup.ts";
import { RESET, TYPED, type WidgetControl, type WidgetMaker, widget } from "../widget.ts";

export const TWO_LABELS = ["Laterality", "Tumor site"];

const MEANINGS: Record<CoverageGroup, string> = {
  unseen: "The string was never an entity in training, so memory cannot help.",
  "other label": "Training knows the string only under the other label, so memory misleads.",
  low: "Training mostly suggests another label than the test asks for.",
  middle: "The string goes both ways, so the model has to read its context.",
  high: "Training mostly suggests the label that the test asks for.",
  full: "The string always has the same label, so memory is enough.",
};

export const tallyOf = (counts: readonly number[]): LabelTally =>
  new Map(TWO_LABELS.map((label, i) => [label, counts[i]]));

/** Counts under each of the two labels. */
export function ratioWorking(train: readonly number[], test: readonly number[]): string {
  const terms = TWO_LABELS.map((_, i) => `${train[i]}/${sum(train)} × ${test[i]}/${sum(test)}`);
  return `${terms.join(" + ")} = ${decimal(coverageRatio(tallyOf(train), tallyOf(test)), 2)}.`;
}

const count = (name: string, label: string): WidgetControl => ({ kind: "slider", name, label, min: 0, max: 12 });

export const coverageWidget: WidgetMaker = () =>
  widget({
    title: "Work out an entity coverage ratio",
    hint: "Set how often one string, say “left”, is marked with each of two labels in the training notes and in the test notes.",
    source: TYPED,
    start: { trainFirst: 6, trainSecond: 4, testFirst: 3, testSecond: 2 },
    controls: [
      count("trainFirst", "Training, as laterality"),
      count("trainSecond", "Training, as tumor site"),
      count("testFirst", "Test, as laterality"),
      count("testSecond", "Test, as tumor site"),
      RESET,
    ],
    show({ trainFirst, trainSecond, testFirst, testSecond }) {
      const train = [trainFirst, trainSecond];
      const test = [testFirst, testSecond];
      if (!sum(test))
        return {
          html: "",
          reading: "The ratio describes a test entity, so the string must occur in the test notes at least once.",
        };
      const seen = sum(train) ? tallyOf(train) : undefined;
      return {
        html: bars("Entity coverage ratio", ["ECR"], [coverageRatio(seen, tallyOf(test))], (value) =>
          decimal(value, 2),
        ),
        reading: `${seen ? ratioWorking(train, test) : "The ratio is 0."} ${MEANINGS[coverageGroup(seen, tallyOf(test))]}`,
      };
    },
  });
