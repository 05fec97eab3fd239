import { groupBy, range } from "../../core/collections.ts";
import { counted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../../corpus/splits.ts";
import type { Course } from "../course.ts";
import { tag, textTag } from "../markup.ts";
import { reportsOf } from "../reports.ts";
import { type WidgetMaker, widget } from "../widget.ts";

/** Up to `each` reports of the first few patients. */
function fewPatients(course: Course, patients: number, each: number): Document[] {
  const groups = [...groupBy(reportsOf(course), ({ patient }) => patient).values()];
  return groups.slice(0, patients).flatMap((reports) => reports.slice(0, each));
}

/** Those of the `test` positions whose patient also has a report outside them. */
export function leaky(patients: readonly Document["patient"][], test: readonly number[]): number[] {
  const trained = new Set(patients.filter((_, i) => !test.includes(i)));
  return test.filter((i) => trained.has(patients[i]));
}

export const foldsWidget: WidgetMaker = ({ source }) =>
  widget({
    title: "Deal reports into folds",
    hint: "Each square is a report, with the number of its fold. Filled squares are tested in this round, and the rest are trained on.",
    source,
    need: "patient ids",
    start: { folds: 5, round: 0, byPatient: false },
    controls: [
      { kind: "slider", name: "folds", label: "Folds", min: 2, max: 8 },
      { kind: "toggle", name: "byPatient", label: "Keep each patient together" },
      { kind: "button", name: "next", label: "Next round" },
    ],
    act({ round, folds }, { name, value }) {
      if (name === "folds") return { folds: Number(value), round: 0 };
      return name === "next" ? { round: (round + 1) % folds } : undefined;
    },
    show({ folds, round, byPatient }, course) {
      const reports = fewPatients(course, 10, 6);
      const parts = groupShuffleSplit(splitUnits(reports, byPatient), Array(folds).fill(1), course.random("folds"));
      const [test, patients] = [parts[round], reports.map(({ patient }) => patient)];
      const square = (i: number): string => {
        const fold = parts.findIndex((part) => part.includes(i));
        return textTag(fold === round ? "b" : "span", String(fold + 1), "square");
      };
      const rows = [...groupBy(range(reports.length), (i) => patients[i]).values()].map((own, patient) =>
        tag("li", {}, textTag("span", `Patient ${patient + 1}`), ...own.map(square)),
      );
      return {
        html: tag("ul", { class: "deal" }, ...rows),
        reading:
          `Round ${round + 1} of ${folds} trains on ${counted(reports.length - test.length, "report")} and tests on ${test.length}. ` +
          `Test reports whose patient is also in training: ${leaky(patients, test).length}.`,
      };
    },
  });
