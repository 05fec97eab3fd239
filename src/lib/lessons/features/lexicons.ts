import { learnLexicons } from "../../features/lexicons/learn.ts";
import type { LexiconKind, Lexicons } from "../../features/lexicons/lexicons.ts";
import type { LessonCorpus } from "../corpora.ts";
import type { Course } from "../course.ts";
import { unlabelledOf } from "../reports.ts";

/** Far smaller than the study's, so that a phone learns them in a moment. */
const SIZES = { brownClusters: 80, vectorClusters: 64, dimensions: 24 };

export const learnedFrom = ({ noun, source }: LessonCorpus): string =>
  `Word groups are learned on this device, from a few hundred ${noun}s without their labels. ${source}`;

export function lexiconOf<Kind extends LexiconKind>(course: Course, kind: Kind): NonNullable<Lexicons[Kind]> {
  return course.once(["lexicon", kind], () => {
    course.report({ doing: "Learning from unlabelled text" });
    const vectors = kind === "clusters" || kind === "signs" ? lexiconOf(course, "vectors") : undefined;
    const learned = learnLexicons([kind], unlabelledOf(course), { ...SIZES, seed: course.seed, vectors });
    return learned[kind] as NonNullable<Lexicons[Kind]>;
  });
}
