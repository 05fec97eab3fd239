import { DEFAULT_DIVERGENCE, type OncologySite, oncologySite } from "../../../../synthetic-data/oncology/index.ts";
import type { Document } from "../../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../../corpus/splits.ts";
import type { OpenModel } from "../../pipeline/model.ts";
import type { Course } from "../course.ts";
import { trainedCrf } from "../whole-crf.ts";
import type { WidgetControl } from "../widget.ts";

export const SOURCE_NOTES = 24;
const TEST_NOTES = 20;

export const HABITS: WidgetControl = {
  kind: "choice",
  name: "divergence",
  label: "Site B writes",
  options: [
    [0, "just as A does"],
    [DEFAULT_DIVERGENCE, "in its own way"],
    [2, "very differently"],
  ],
};

interface Site extends OncologySite {
  /** In a random order, and of other patients than `test`. */
  train: Document[];
  test: Document[];
}

export function siteOf(course: Course, site: "A" | "B", divergence = DEFAULT_DIVERGENCE): Site {
  return course.once(["site", site, divergence], () => {
    course.report({ doing: `Generating the notes of site ${site}` });
    const generated = oncologySite({ site, seed: course.seed, divergence });
    const random = course.random("site", site);
    const parts = groupShuffleSplit(splitUnits(generated.documents, true), [1, 1], random);
    const [train, test] = parts.map((part) => random.shuffled(part).map((i) => generated.documents[i]));
    return { ...generated, train, test: test.slice(0, TEST_NOTES) };
  });
}

/** The CRF of site A. */
export function directOf(course: Course): Promise<OpenModel> {
  return course.once("direct", () => {
    const { train } = siteOf(course, "A");
    course.report({ doing: "Training at site A" });
    return trainedCrf(train.slice(0, SOURCE_NOTES));
  });
}
