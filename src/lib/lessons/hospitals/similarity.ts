import { DEFAULT_DIVERGENCE } from "../../../../synthetic-data/oncology/index.ts";
import { mean } from "../../core/math.ts";
import { decimal } from "../../core/wording.ts";
import { siteSimilarity } from "../../corpus/similarity.ts";
import { labelName } from "../../views/portability/names.ts";
import type { Course } from "../course.ts";
import { bars } from "../markup.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { habitsControl, siteLabels, siteOf, siteSource } from "./sites.ts";

/** `labels` follows `siteLabels`. */
function similarityAt(course: Course, divergence: number): { overall: number | null; labels: number[] } {
  return course.once(["similarity", divergence], () => {
    const [a, b] = [siteOf(course, "A"), siteOf(course, "B", divergence)];
    course.report({ doing: "Counting words" });
    const { overall, labels } = siteSimilarity(a.train, b.train, "standard");
    return { overall, labels: siteLabels(course.corpus).map((label) => labels.get(label) ?? 0) };
  });
}

export const similarityWidget: WidgetMaker = (corpus) =>
  widget({
    title: "How alike are two sites?",
    hint: "Half of each site's notes are compared: first all their words, then only the words inside each kind of entity.",
    source: corpus.sites
      ? siteSource(corpus)
      : `${corpus.source} The generator was fitted to the paper's similarities, so these are no test of them.`,
    need: "second site",
    start: { divergence: DEFAULT_DIVERGENCE },
    waitsFor: "Compare",
    controls: [habitsControl(corpus)],
    show({ divergence }, course) {
      const { overall, labels } = similarityAt(course, divergence);
      return {
        html:
          bars("Cosine similarity", ["Whole notes"], [overall]) +
          bars("Inside entities", siteLabels(corpus).map(labelName), labels),
        reading: `Whole notes have a similarity of ${decimal(overall, 2)}. Inside entities the mean is ${decimal(mean(labels), 2)}.`,
      };
    },
  });
