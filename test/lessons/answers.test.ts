import { describe, expect, test } from "vitest";
import { fadingQuestion, gateQuestion } from "../../src/lib/lessons/bilstm/questions.ts";
import { pathQuestion, stepQuestion } from "../../src/lib/lessons/crf/questions.ts";
import { affixQuestion, shapeQuestion } from "../../src/lib/lessons/features/questions.ts";
import { cosineQuestion, coverageQuestion } from "../../src/lib/lessons/hospitals/questions.ts";
import { leakyQuestion, stopQuestion } from "../../src/lib/lessons/learning-curves/questions.ts";
import { intervalQuestion, pQuestion } from "../../src/lib/lessons/papers/questions.ts";
import { readNumber } from "../../src/lib/lessons/question.ts";
import { macroQuestion } from "../../src/lib/lessons/scoring/questions.ts";
import { kappaQuestion, tagFault, tokenQuestion } from "../../src/lib/lessons/spans/questions.ts";
import { splitQuestion, vectorQuestion } from "../../src/lib/lessons/transformers/questions.ts";

const LATTICE = {
  words: ["by", "Ana", "Voss"],
  tags: ["O", "B-NAME", "I-NAME"],
  scores: [
    [2, 0, -1],
    [1, 1.5, 0],
    [0.5, 0, 1],
  ],
  transitions: [
    [1, 0, -3],
    [-1, -2, 2],
    [0.25, -1, 0.5],
  ],
  totals: [
    [2, 0, -1],
    [4, 3.5, 2],
    [5.5, 4, 6.5],
  ],
  path: [0, 1, 2],
};

// Each answer and each slip was worked out without the library.
const CASES = [
  [
    "tokens",
    tokenQuestion("Mass (2.5cm), seen 3/14/2018"),
    "8",
    { 4: "spaces only", 5: "punctuation", 14: "Both stay whole" },
  ],
  // Agreement 0.82, and chance 0.1 × 0.2 + 0.9 × 0.8 = 0.74.
  [
    "kappa",
    kappaQuestion(6, 4, 14),
    "0.31",
    {
      0.82: "plain agreement",
      0.74: "by chance",
      0.08: "did not divide",
      0.64: "one half",
      31: "percentage",
      0.29: "close",
    },
  ],
  // (180/190 + 4/12) / 2, and micro 184/202.
  [
    "macro F1",
    macroQuestion({ tp: 90, fp: 5, fn: 5 }, { tp: 2, fp: 1, fn: 7 }),
    "0.64",
    { 0.91: "micro F1", 0.55: "2s", 0.58: "recalls", 0.81: "precisions" },
  ],
  [
    "shape",
    shapeQuestion("Acc-407"),
    "Aaa-000",
    { "Aa-0": "short form", "aaa-000": "case", "Aaa-OOO": "letter O", Aaa000: "7 characters" },
  ],
  ["affixes", affixQuestion("Johnson", "Jackson"), "4", { 2: "Each length", 6: "each word has" }],
  ["affixes and case", affixQuestion("Effusion", "erosion"), "3", { 4: "keeps the case" }],
  [
    "path score",
    pathQuestion(LATTICE, 0),
    "6.50",
    { 4.5: "left out the two transitions", 2.5: "backwards", 2: "transitions alone" },
  ],
  // The ways in are 4 − 3, 3.5 + 2 and 2 + 0.5.
  [
    "Viterbi step",
    stepQuestion(LATTICE, 2),
    "6.50",
    { 5.5: "own score", 2: "before adding", 5: "left out the transition", 10: "all three" },
  ],
  [
    "leaks",
    leakyQuestion([..."AAAABC"], [..."AABDEFG"]),
    "3",
    { 2: "number of patients", 4: "could stay", 5: "training reports" },
  ],
  [
    "cosine",
    cosineQuestion([4, 3, 0], [2, 1, 2]),
    "0.73",
    { 11: "sum of the products", 0.05: "square roots", 0.31: "sums of the weights" },
  ],
  [
    "coverage",
    coverageQuestion([6, 4], [3, 2]),
    "0.52",
    { 0.36: "one label's part", 26: "counts", 0.48: "crossed", 1: "one and the same" },
  ],
  ["where to stop", stopQuestion([40, 62, 84, 85, 90, 89]), "40", { 20: "more than 0.05 below", 80: "fewer" }],
  // 0.72 − 0.15
  [
    "a gate",
    gateQuestion(0.9, -0.5, { keep: 0.8, write: 0.3 }),
    "0.57",
    { 0.72: "what it keeps", "-0.13": "swapped", 0.87: "minus sign", 0.75: "all of the old" },
  ],
  ["fading", fadingQuestion(0.8, 3), "0.51", { 0.8: "one token", 0.4: "same amount", 0.64: "too few" }],
  [
    "pieces",
    splitQuestion("mammogram", "ma mam ##mm ##mo ##mog ##gram ##ram ##o".split(" ")),
    "mam ##mog ##ram",
    { "mam mo gram": "longer piece", "mammo gram": "not in this vocabulary", "mam ram": "must spell" },
  ],
  ["new vector", vectorQuestion([0.9, -0.3, 0.3]), "0.30", { 0.9: "the sum", 0.5: "minus sign" }],
  [
    "an interval around zero",
    intervalQuestion({ value: 0.01, low: -0.005, high: 0.025 }),
    "The test cannot tell which is better",
    { "Its model is better on such data": "both ends", "The two are equally good": "exactly zero" },
  ],
  [
    "an interval above zero",
    intervalQuestion({ value: 0.01, low: 0.005, high: 0.015 }),
    "Its model is better on such data",
    { "The test cannot tell which is better": "signs" },
  ],
  // F = 100 on 2 and 6 degrees of freedom, and then F = 0.
  [
    "a small p",
    pQuestion([
      [0.79, 0.8, 0.81],
      [0.79, 0.8, 0.81],
      [0.89, 0.9, 0.91],
    ]),
    "At least one model differs from the others",
    { "Every model differs from every other": "Tukey" },
  ],
  [
    "a large p",
    pQuestion([
      [0.7, 0.9],
      [0.75, 0.85],
      [0.79, 0.81],
    ]),
    "These runs do not show a difference",
    { "The models are equally good": "No p-value" },
  ],
];

describe.each(CASES)("%s", (_, posed, answer, slips) => {
  test("has the answer that is worked out by hand, and names each slip", async () => {
    const solution = await posed.solve();
    expect(solution.answer).toBe(answer);
    expect(solution.fault(answer)).toBeUndefined();
    for (const [response, remark] of Object.entries(slips)) expect(solution.fault(response)).toContain(remark);
  });
});

test("the first wrong tag is explained", () => {
  const fault = (given) => tagFault(["by", "Ana", "Voss"], ["O", "B-NAME", "I-NAME"], given.split(" "));
  expect(fault("O B-NAME I-NAME")).toBeUndefined();
  expect(fault("B-NAME I-NAME I-NAME")).toContain("“by” lies outside");
  expect(fault("O I-NAME I-NAME")).toContain("“Ana” is the first token");
  expect(fault("O B-NAME B-NAME")).toContain("“Voss” continues");
  expect(fault("O B-NAME O")).toContain("“Voss” lies inside");
  expect(fault("O B-DATE I-DATE")).toContain("label that you gave “Ana”");
});

test("numbers are read as students write them", () => {
  for (const written of ["0.75", ".75", " 0,75 ", "3/4", "75 %", "+0.750"]) expect(readNumber(written, 2)).toBe(0.75);
  expect(readNumber("−1.5", 2)).toBe(-1.5);
  expect(readNumber("19,683", 0)).toBe(19_683);
  for (const written of ["", "half", "1/0", "1.2.3"]) expect(() => readNumber(written, 2)).toThrow("not a number");
});
