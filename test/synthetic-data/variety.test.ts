import { expect, test } from "vitest";
import { mark, unmark } from "../../synthetic-data/markup.ts";
import { variety } from "../../synthetic-data/variety.ts";

/** A note of `length` words, which ends with `marked`. */
function note(patient, length, marked) {
  const filler = "the ".repeat(length - marked.split(" ").length);
  return { id: `${patient} ${length}`, patient, ...unmark(filler + marked) };
}
const [voss, reed] = ["Voss", "Reed"].map((name) => mark("NAME", name));

test("variety folds case and numbers, skips entities, and reads whole patients", () => {
  const documents = [
    note("a", 40_000, `seen by ${voss} room 12 ${voss}`),
    note("b", 15_000, `SEEN BY, ${reed} Room 7 ${reed} called by ${reed} told to ${voss} today`),
    note("a", 10, "told"),
    note("c", 10, "never read"),
  ];
  expect(variety(documents)).toEqual({ words: 3 / 14_996, contexts: 2 / 4 });
  expect(() => variety(documents.slice(0, 1))).toThrow("too few");
});
