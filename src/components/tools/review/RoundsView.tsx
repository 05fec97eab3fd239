import type { VNode } from "preact";
import { counted, percent, thousands } from "../../../lib/core/wording.ts";
import { HOLD_OUT } from "../../../lib/tools/review/rounds.ts";
import type { RoundFigures } from "../../../lib/tools/review/stored.ts";
import type { Retraining } from "./retraining.ts";

const HEADS = {
  leaks: ["Identifiers that leak", "Notes that leak", "Other words removed"],
  misses: ["Spans missed", "Notes with a miss", "Wrong finds"],
};

const shareOf = ({ missed, spans }: RoundFigures): number => (spans ? missed / spans : 0);

/** What each round's model leaves in the held-out notes. */
export function RoundsView({ retraining: { rounds, review } }: { retraining: Retraining }): VNode | null {
  if (!rounds.value.length) return null;
  const latest = rounds.value.at(-1)?.figures;
  if (!latest) {
    return (
      <p class="hint">
        Not measured yet. One in {HOLD_OUT} reviewed patients is held out for that, so review more and retrain.
      </p>
    );
  }
  const rows = rounds.value.flatMap(({ figures, ...round }) =>
    figures?.measure === latest.measure ? { ...round, figures } : [],
  );
  const most = Math.max(...rows.map(({ figures }) => shareOf(figures)));
  const namesPatients = review.editor?.queue.notes.some(({ patient }) => patient);
  const isEarlier = ({ notes, spans }: RoundFigures): boolean => notes !== latest.notes || spans !== latest.spans;
  return (
    <div data-part="rounds">
      <div class="scroll data" role="group" aria-label="Rounds" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {["Model", ...HEADS[latest.measure]].map((words) => (
                <th scope="col">{words}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, trainedOn, figures }) => (
              <tr key={name}>
                <th scope="row">
                  {name}
                  {trainedOn > 0 && `, from ${counted(trainedOn, "note")}`}
                  {isEarlier(figures) && " (measured earlier)"}
                </th>
                <td>
                  <span class="bar" style={{ "--share": most ? shareOf(figures) / most : 0 }} />
                  <strong>{percent(figures.spans ? shareOf(figures) : null)}</strong>{" "}
                  {`(${thousands(figures.missed)} of ${thousands(figures.spans)})`}
                </td>
                <td>
                  {thousands(figures.notesWithMiss)} of {thousands(figures.notes)}
                </td>
                <td>{thousands(figures.wrong)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">
        Measured on{" "}
        {counted(latest.notes, review.input.picked.value?.choices.madeUp ? "synthetic note" : "reviewed note")}
        {namesPatients
          ? ` of ${counted(latest.patients, "patient")} whom no round was trained on.`
          : " that no round was trained on. The files name no patients, so one patient may be on both sides."}{" "}
        The least certain notes are harder than the rest, what a review overlooks is not counted, and on few notes a
        small change may be chance.
      </p>
    </div>
  );
}
