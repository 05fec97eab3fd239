import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { hashOf } from "../../src/lib/core/hash.ts";
import { exp, log } from "../../src/lib/core/math.ts";
import { PairInterner } from "../../src/lib/core/pairs.ts";
import { choice, parseSetting, quantity, toggle } from "../../src/lib/core/parameters.ts";
import { Random } from "../../src/lib/core/random.ts";
import { decimal, duration, signed, thousands } from "../../src/lib/core/wording.ts";

it("has its own exp and log, right to the last few bits", () => {
  fc.assert(
    fc.property(fc.double({ min: -700, max: 700, noNaN: true }), (x) => {
      expect(Math.abs(exp(x) / Math.exp(x) - 1)).toBeLessThan(1e-13);
      expect(Math.abs(log(Math.exp(x)) - x)).toBeLessThan(1e-12);
    }),
    { seed: 1 },
  );
  expect([log(0), log(-1), log(1), exp(0), exp(800), exp(-800)]).toEqual([-Infinity, Number.NaN, 0, 1, Infinity, 0]);
});

it("draws evenly, with a stream for each name", () => {
  const random = new Random(1, "a");
  const counts = Array(10).fill(0);
  for (const _ of range(20_000)) counts[random.below(10)]++;
  // 27.9 is the 99.9th percentile of chi-squared with nine degrees of freedom.
  expect(counts.reduce((total, count) => total + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(27.9);
  expect(new Random(1, "a").uint32()).toBe(new Random(1, "a").uint32());
  expect(new Random(1, "a").uint32()).not.toBe(new Random(1, "b").uint32());
});

it("hashes by content", () => {
  expect(hashOf({ a: 1, b: [2], c: undefined })).toBe(hashOf({ b: [2], a: 1 }));
  const different = [
    [1, 2],
    [12],
    ["1", 2],
    [[1], 2],
    Int32Array.of(1, 2),
    Int32Array.of(2, 1),
    Uint32Array.of(1, 2),
    { 1: 2 },
  ];
  expect(new Set(different.map(hashOf)).size).toBe(different.length);
});

it("numbers pairs as a Map would", () => {
  const random = new Random(1);
  const [pairs, known] = [new PairInterner(2), new Map()];
  for (const _ of range(5000)) {
    const pair = [random.between(-30, 30), random.below(60)];
    if (!known.has(`${pair}`)) known.set(`${pair}`, known.size);
    expect(pairs.add(...pair)).toBe(known.get(`${pair}`));
  }
});

it("reads settings, and says what is allowed", () => {
  const described = { label: "Size", help: "" };
  const whole = quantity(described, { min: 1, max: 9, integer: true }, 1);
  expect(parseSetting(choice(described, { quick: "", paper: "" }, "quick"), "PAPER")).toBe("paper");
  expect(parseSetting(toggle(described, true), "false")).toBe(false);
  expect(parseSetting(whole, " 7 ")).toBe(7);
  for (const bad of ["", "2.5", "10", "x"])
    expect(() => parseSetting(whole, bad)).toThrow(/"Size". Use a whole number from 1 to 9/);
});

it("writes numbers", () => {
  expect([
    thousands(1234567),
    decimal(null),
    decimal(-0.0001),
    signed(0.25),
    signed(-0.25),
    signed(0),
    duration(150),
  ]).toEqual(["1,234,567", "N/A", "0.000", "+0.250", "−0.250", "0.000", "3 min"]);
});
