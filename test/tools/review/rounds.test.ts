import { expect, test } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { BLANK_CARD, digestOf } from "../../../src/lib/pipeline/card.ts";
import { measureFor, roundFigures, splitReviewed } from "../../../src/lib/tools/review/rounds.ts";
import { NO_WORK } from "../../../src/lib/tools/review/work.ts";
import { annotated } from "../../support/toy.ts";

const notes = range(48).map((i) => ({ id: `n${i}`, text: `Note ${i}`, spans: [], patient: `p${i % 16}` }));
const reviewedUpTo = (count) => notes.map((_, i) => ({ ...NO_WORK, isReviewed: i < count }));
const patientsOf = (some) => [...new Set(some.map(({ patient }) => patient))];
const cardOf = (trained) => ({ ...BLANK_CARD, trainedOn: trained.map(digestOf) });

test("a quarter of the reviewed patients are held out, and no round ever trains on one of them", () => {
  const [cards, trained] = [[], new Set()];
  let before = [];
  for (const [count, patients] of [
    [3, 0],
    [5, 1],
    [12, 3],
    [40, 4],
  ]) {
    const { training, heldOut, reserved } = splitReviewed(notes, reviewedUpTo(count), before, cards);
    for (const patient of patientsOf(training)) trained.add(patient);
    expect(patientsOf(heldOut)).toHaveLength(patients);
    expect(patientsOf(heldOut).filter((patient) => trained.has(patient))).toEqual([]);
    expect(heldOut.map(({ id }) => id)).toEqual(expect.arrayContaining(before));
    expect(training.length + heldOut.length).toBe(count);
    cards.push(cardOf(training));
    before = reserved;
  }
});

test("a patient measures nothing if a model has seen any note of theirs, and test data are not trained on", () => {
  const marked = notes.map((note) => (note.id === "n0" ? { ...note, split: "test" } : note));
  const unreviewedButSeen = notes.slice(16, 31);
  const { training, heldOut } = splitReviewed(marked, reviewedUpTo(16), [], [cardOf(unreviewedButSeen)]);
  expect(patientsOf(heldOut)).toEqual(["p15"]);
  expect(patientsOf(training)).toEqual(range(14).map((i) => `p${i + 1}`));
});

test("identifiers are counted as leaks under any label, and other spans as misses", () => {
  const spansOf = (texts) => texts.map((text) => annotated("", text).spans);
  const gold = [annotated("a", "Dr [NAME Voss] saw [NAME Kane] today"), annotated("b", "On [DATE 3/14] fine")];
  const found = spansOf(["Dr [ID Voss] saw Kane [DATE today]", "On [DATE 3/14] fine"]);
  const sizes = { notes: 2, patients: 2, spans: 3, notesWithMiss: 1 };
  expect(roundFigures("leaks", gold, found)).toEqual({ ...sizes, measure: "leaks", missed: 1, wrong: 1 });
  expect(roundFigures("misses", gold, found)).toEqual({ ...sizes, measure: "misses", missed: 2, wrong: 2 });
  const drugs = [annotated("c", "[DRUG tamoxifen] and [DRUG aspirin] in [DATE May]")];
  expect([gold, drugs].map((some) => measureFor(some, new Map()))).toEqual(["leaks", "misses"]);
});
