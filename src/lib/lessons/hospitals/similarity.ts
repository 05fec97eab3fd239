import { DEFAULT_DIVERGENCE, ONCOLOGY_LABELS } from "../../../../synthetic-data/oncology/index.ts";
import { mean } from "../../core/math.ts";
import { decimal } from "../../core/wording.ts";
import { siteSimilarity } from "../../corpus/similarity.ts";
import { labelName } from "../../views/portability/names.ts";
import type { Course } from "../course.ts";
import { bars } from "../markup.ts";
import { SYNTHETIC, widget } from "../widget.ts";
import { HABITS, siteOf } from "./sites.ts";

export const LABEL_NAMES = ONCOLOGY_LABELS.map(labelName);

/** `labels` follows `LABEL_NAMES`. */
export function similarityAt(
  course: Course,
  divergence = DEFAULT_DIVERGENCE,
): { overall: number | null; labels: number[] } {
  return course.once(["similarity", divergence], () => {
    const [a, b] = [siteOf(course, "A"), siteOf(course, "B", divergence)];
    course.report({ doing: "Counting words" });
    const { overall, labels } = siteSimilarity(a.train, b.train, "standard");
    return { overall, labels: ONCOLOGY_LABELS.map((label) => labels.get(label) ?? 0) };
  });
}

export const similarityWidget = widget({
  title: "How alike are two sites?",
  hint: "Half of each site's notes are compared: first all their words, then only the words inside each kind of entity.",
  source: `${SYNTHETIC} The generator was fitted to the paper's similarities, so these are no test of them.`,
  start: { divergence: DEFAULT_DIVERGENCE },
  waitsFor: "Generate and compare",
  controls: [HABITS],
  show({ divergence }, course) {
    const { overall, labels } = similarityAt(course, divergence);
    return {
      html: bars("Cosine similarity", ["Whole notes"], [overall]) + bars("Inside entities", LABEL_NAMES, labels),
      reading: `Whole notes have a similarity of ${decimal(overall, 2)}. Over the eight kinds of entity the mean is ${decimal(mean(labels), 2)}.`,
    };
  },
});
