// Each shape and colour has one meaning through the notebook.
import type { TestSet } from "../../studies/portability/models.ts";
import { MARKS } from "../dots.ts";
import type { SeriesMark } from "../dots-chart.ts";
import { INK, MUTED } from "../plot.ts";

/** The first three marks are the strategies'. A direct model at the target keeps its own. */
export const SET_MARKS: Record<TestSet, SeriesMark> = {
  source: { symbol: "cross", colour: MUTED },
  target: MARKS[0],
  permuted: MARKS[3],
};

/** For a value that its row alone names. */
export const PLAIN: SeriesMark = { symbol: "star", colour: INK };
