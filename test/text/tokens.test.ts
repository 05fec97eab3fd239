import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sectionsOf } from "../../src/lib/text/sections.ts";
import { sentencesOf } from "../../src/lib/text/sentences.ts";
import { tokenise, wordsOf } from "../../src/lib/text/tokens.ts";

const words = (text) => wordsOf(text, tokenise(text)).join(" ");
const sentences = (text) => sentencesOf({ text }).map((tokens) => text.slice(tokens[0].start, tokens.at(-1).end));

describe("tokens", () => {
  it.each([
    ["ER+/PR-", "ER + / PR -"],
    ["2.1x1.4cm", "2.1 x 1.4 cm"],
    ["Dr.Voss", "Dr . Voss"],
    ["VossMRN:00123", "Voss MRN : 00123"],
    ["pT2N0", "p T 2 N 0"],
    ["3/4/2015-3/6/15 at 9:05", "3/4/2015 - 3/6/15 at 9:05"],
    ["2010-2012", "2010 - 2012"],
    ["2014-03-09.", "2014-03-09 ."],
    ["10.20.30.40", "10 . 20 . 30 . 40"],
    ["Yáñez Yáñez", "Yáñez Yáñez"],
    ["\ufeffДоктор Иванов", "Доктор Иванов"],
    ["患者王伟12岁", "患 者 王 伟 12 岁"],
    ["환자 김민수", "환자 김민수"],
    ["🙂Voss", "🙂 Voss"],
  ])("splits %s", (text, expected) => {
    expect(words(text)).toBe(expected);
  });

  it("keeps every visible character, in order, in exactly one sentence", () => {
    const text = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.string({ unit: fc.constantFrom(..."Aa1./-:\n\r "), size: "large" }),
    );
    fc.assert(
      fc.property(text, (value) => {
        expect(wordsOf(value, sentencesOf({ text: value }).flat()).join("")).toBe(value.replace(/[\s\p{Cf}]/gu, ""));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("sentences", () => {
  it("ends at a full stop, but not after a title, an initial or an enumerator", () => {
    expect(sentences("1. Seen by Dr. A. Voss today. No change. 2. Stable.")).toEqual([
      "1. Seen by Dr. A. Voss today.",
      "No change.",
      "2. Stable.",
    ]);
  });

  it.each(["\n", "\r\n"])("joins wrapped lines and parts fields, with %j", (end) => {
    const wrapped = `The findings were discussed by telephone this afternoon with Orla${end}Voss, who agreed`;
    expect(sentences(`CT chest${end}MRN: 12${end}${wrapped}${end}${end}none`)).toEqual([
      "CT chest",
      "MRN: 12",
      wrapped,
      "none",
    ]);
  });

  it("keeps those that came with the text", () => {
    const given = [[{ start: 0, end: 7 }]];
    expect(sentencesOf({ text: "ER+/PR-", sentences: given })).toBe(given);
  });
});

it("names each sentence's section after the last heading that opens a line", () => {
  const text = "Final report\nClinical History: cough. Note: smoker.\nIMPRESSION\nNo change.";
  expect(sectionsOf(text, sentencesOf({ text }))).toEqual([
    "(none)",
    "clinical history",
    "clinical history",
    "impression",
    "impression",
  ]);
});
