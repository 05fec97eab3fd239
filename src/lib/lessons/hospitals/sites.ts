import {
  DEFAULT_DIVERGENCE,
  ONCOLOGY_LABELS,
  type OncologySite,
  oncologySite,
} from "../../../../synthetic-data/oncology/index.ts";
import type { Document } from "../../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../../corpus/splits.ts";
import type { OpenModel } from "../../pipeline/model.ts";
import type { Span } from "../../text/spans.ts";
import type { LessonCorpus } from "../corpora.ts";
import type { Course } from "../course.ts";
import { trainedCrf } from "../whole-crf.ts";
import type { WidgetControl } from "../widget.ts";

export const SOURCE_NOTES = 24;
const TEST_NOTES = 20;
/** Documents sampled for a site of a public corpus, of which half are for training. */
const SAMPLED = 300;

const HABITS: [divergence: number, name: string][] = [
  [0, "just as A does"],
  [DEFAULT_DIVERGENCE, "in its own way"],
  [2, "very differently"],
];

/** A public site B is either more of A's corpus, or its own. */
export function habitsControl({ sites }: LessonCorpus): WidgetControl {
  return { kind: "choice", name: "divergence", label: "Site B writes", options: sites ? HABITS.slice(0, 2) : HABITS };
}

/** The number of documents that stands for so many generated notes. */
export const scaled = (notes: number, { sites }: LessonCorpus): number => notes * (sites?.scale ?? 1);
export const siteLabels = ({ sites }: LessonCorpus): readonly string[] => sites?.labels ?? ONCOLOGY_LABELS;
export const siteSource = ({ sites, source }: LessonCorpus): string => (sites ? `${sites.about} ${source}` : source);

type SiteNotes = Pick<OncologySite, "documents"> & Partial<OncologySite>;

interface Site extends SiteNotes {
  /** In a random order, and of other patients than `test`. */
  train: Document[];
  test: Document[];
}

function notesOf(course: Course, site: "A" | "B", divergence: number): SiteNotes {
  const { sites } = course.corpus;
  if (!sites) return oncologySite({ site, seed: course.seed, divergence });
  const sample = course.sample(sites[divergence ? site : "A"], site === "A" ? 0 : SAMPLED, SAMPLED);
  const isShared = ({ label }: Span): boolean => sites.labels.includes(label);
  return { documents: sample.map((each) => ({ ...each, spans: each.spans.filter(isShared) })) };
}

export function siteOf(course: Course, site: "A" | "B", divergence = DEFAULT_DIVERGENCE): Site {
  return course.once(["site", site, divergence], () => {
    course.report({ doing: `Preparing the notes of site ${site}` });
    const notes = notesOf(course, site, divergence);
    const random = course.random("site", site);
    const parts = groupShuffleSplit(splitUnits(notes.documents, true), [1, 1], random);
    const [train, test] = parts.map((part) => random.shuffled(part).map((i) => notes.documents[i]));
    return { ...notes, train, test: test.slice(0, scaled(TEST_NOTES, course.corpus)) };
  });
}

/** The CRF of site A. */
export function directOf(course: Course): Promise<OpenModel> {
  return course.once("direct", () => {
    const { train } = siteOf(course, "A");
    course.report({ doing: "Training at site A" });
    return trainedCrf(train.slice(0, scaled(SOURCE_NOTES, course.corpus)));
  });
}
