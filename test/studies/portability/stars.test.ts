import { expect, test } from "vitest";
import { standings } from "../../../src/lib/studies/portability/stars.ts";

const around = (centre) => ({ values: [centre - 0.01, centre, centre + 0.01], varies: true });
const marks = (...contenders) =>
  standings(contenders).standings.map(({ best, starred }) => (starred ? "*" : best ? "best" : ""));

// With three groups of three and a standard deviation of 0.01, tables give q = 4.34, so a lead of 0.0251 is significant.
test("the best is starred only when it is above every other", () => {
  expect(marks(around(0.5), around(0.826), around(0.8))).toEqual(["", "*", ""]);
  expect(marks(around(0.5), around(0.824), around(0.8))).toEqual(["", "best", ""]);
});

test("a model that was trained once gets no star, but is a rival", () => {
  expect(marks({ values: [0.99], varies: false }, around(0.5), around(0.6))).toEqual(["best", "", ""]);
  expect(marks({ values: [0.59], varies: false }, around(0.5), around(0.6))).toEqual(["", "", "best"]);
});

test("ties, constant scores and missing scores give no star", () => {
  const constant = (value) => ({ values: [value, value], varies: true });
  const missing = { values: [], varies: true };
  expect(marks(around(0.8), around(0.8), around(0.1))).toEqual(["best", "best", ""]);
  expect(marks(constant(1), constant(0))).toEqual(["best", ""]);
  expect(marks(missing, missing)).toEqual(["", ""]);
  expect(marks(missing, around(0.9), around(0.1))).toEqual(["", "*", ""]);
  expect(marks(around(0.9))).toEqual([""]);
});
