// What the BiLSTM lesson's text says will happen. What needs the reports is among the conclusions.
import { describe, expect, it } from "vitest";
import {
  clueLstm,
  clueSentences,
  DISTANCES,
  SIDES,
  sharesRight,
  trainingSentences,
} from "../../src/lib/lessons/bilstm/clues.ts";
import { sightQuestion } from "../../src/lib/lessons/bilstm/questions.ts";
import { Course } from "../../src/lib/lessons/course.ts";
import { tokenise } from "../../src/lib/text/tokens.ts";
import { shown } from "./checks.ts";

const courses = [1, 2, 3].map((seed) => new Course(seed));
const frames = SIDES.flatMap((side) => DISTANCES.map((distance) => [side, distance]));

it("a clue is as far away as it is said to be, in sentences that no model trains on", () => {
  const trained = trainingSentences(courses[0]).map(({ text }) => text);
  for (const [side, distance] of frames) {
    for (const { text, clue, spans } of clueSentences(courses[0], side, distance).test) {
      const [from, to] = [clue, spans[0]].map(({ start }) =>
        tokenise(text).findIndex((token) => token.start === start),
      );
      expect(to - from).toBe(side === "before" ? distance : -distance);
      expect(trained).not.toContain(text);
    }
  }
});

describe.each(courses)("with seed $seed", (course) => {
  it.each(frames)(
    "a clue %s the word at %i is used by those that can see it, and the rest guess",
    async (side, distance) => {
      const [window, forward, backward, both] = await sharesRight(course, side, distance);
      const [facing, away] = side === "before" ? [forward, backward] : [backward, forward];
      expect([window, away]).toEqual([distance === 2 ? 1 : 0.5, 0.5]);
      expect(Math.min(facing, both)).toBeGreaterThanOrEqual(0.9);
      const { answer } = await sightQuestion(clueSentences(course, side, distance).test[0], side, distance).solve();
      expect([/window/.test(answer), /left-to-right/.test(answer)]).toEqual([window > 0.5, forward > 0.5]);
    },
  );
});

it("training leaves the other direction of a one-way reader at zero", () => {
  const isZero = ({ values }) => values.every((value) => value === 0);
  const { forwardInput, backwardInput, backwardRecurrent, backwardBias } = clueLstm(courses[0], "backward").weights;
  expect([forwardInput, backwardInput, backwardRecurrent, backwardBias].map(isZero)).toEqual([false, true, true, true]);
});

// By hand, with both gates at a half: 0.6, 0.15, 0.125, −0.0375, −0.219, −0.159.
it.each([
  [{}, /= −0\.16\. .* a place, which is wrong/],
  [{ write: 0 }, /= 0\.02\./],
  [{ keep: 1, write: 0 }, /= 1\.00\. .* a person, which is right/],
  [{ keep: 1, write: 0, clue: "town" }, /= −1\.00\. .* a place, which is right/],
  [{ keep: 0, write: 0 }, /Nothing is left/],
])("the gates %o", async (values, reading) => {
  expect((await shown(courses[0], "bilstm", "gates", values)).reading).toMatch(reading);
});
