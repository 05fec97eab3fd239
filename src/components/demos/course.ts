// For the build alone.
import type { Course } from "../../lib/lessons/course.ts";
import { tutor } from "../learn/built.ts";
import { DEFAULTS } from "../learn/classroom.ts";

/** Works on the lessons' own notes and models, so that the build makes each of them once. */
export function withCourse<T>(work: (course: Course) => Promise<T>): Promise<T> {
  return tutor.serve(DEFAULTS, undefined, work);
}
