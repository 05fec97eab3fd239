import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range, tally } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { expand, weighted, zipfRank } from "../../synthetic-data/grammar.ts";
import { mark, rewrite, unmark } from "../../synthetic-data/markup.ts";
import {
  capitals,
  dictationSlips,
  misspell,
  sentenceCase,
  spacingSlips,
  typingSlips,
  wrap,
} from "../../synthetic-data/mess.ts";

const entities = (marked) => {
  const { text, spans } = unmark(marked);
  return spans.map(({ start, end, label }) => [label, text.slice(start, end)]);
};

describe("templates", () => {
  const random = new Random(1);
  const voice = { slot: (name) => `[${name}]`, choose: (count) => random.below(count) };

  test("nested and empty alternatives give exactly their combinations", () => {
    const texts = new Set(range(300).map(() => expand("a[ b| c[d|e]|] {x}", voice)));
    expect([...texts].sort()).toEqual(["a [x]", "a b [x]", "a cd [x]", "a ce [x]"]);
  });

  test("the voice is shown each choice that it makes, and no other", () => {
    const shown = [];
    const choose = (count, choice) => {
      shown.push([count, choice]);
      return 0;
    };
    expand("[[a|b|c]|[d|e]]", { ...voice, choose });
    expect(shown).toEqual([
      [2, "[[a|b|c]|[d|e]]"],
      [3, "[a|b|c]"],
    ]);
  });

  test.each(["[a|b", "a]", "a|b"])("the unbalanced template %s is refused", (template) => {
    expect(() => expand(template, voice)).toThrow(template);
  });
});

describe("draws", () => {
  test.each([0.5, 1, 2])("ranks follow Zipf's law with exponent %d", (exponent) => {
    const random = new Random(2);
    const counts = tally(range(50_000).map(() => zipfRank(random, 6, exponent)));
    const weights = range(6).map((rank) => (rank + 1) ** -exponent);
    const total = weights.reduce((a, b) => a + b);
    expect(counts.size).toBe(6);
    for (const rank of range(6)) expect(Math.abs(counts.get(rank) / 50_000 - weights[rank] / total)).toBeLessThan(0.01);
  });

  test("choices follow their weights", () => {
    const random = new Random(3);
    const counts = tally(
      range(20_000).map(() =>
        weighted(random, [
          ["a", 3],
          ["b", 0],
          ["c", 1],
        ]),
      ),
    );
    expect(counts.has("b")).toBe(false);
    expect(counts.get("a") / 20_000).toBeCloseTo(0.75, 1);
  });
});

describe("markup", () => {
  test("offsets select the text that was marked", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.string(), fc.constantFrom("A", "LONG LABEL"), fc.string())), (parts) => {
        const marked = parts.map(([gap, label, text]) => gap + mark(label, text)).join("");
        expect(unmark(marked).text).toBe(parts.map(([gap, , text]) => gap + text).join(""));
        expect(entities(marked)).toEqual(parts.map(([, label, text]) => [label, text]));
      }),
      { seed: 1 },
    );
  });

  test("inside and outside are rewritten separately", () => {
    const marked = rewrite(
      `a ${mark("X", "b")} c`,
      (text) => text.toUpperCase(),
      (text, label) => text + label,
    );
    expect(marked).toBe(`A ${mark("X", "bX")} C`);
  });
});

describe("mess", () => {
  const marked = `there is a note for ${mark("name", "Maria Voss")}, the patient. Seen: today`;

  test("lines are wrapped by their visible length, inside entities too", () => {
    expect(unmark(wrap(marked, 25)).text).toBe("there is a note for Maria\nVoss, the patient. Seen:\ntoday");
    expect(entities(wrap(marked, 25))).toEqual([["name", "Maria\nVoss"]]);
    expect(wrap("unbreakable word", 4)).toBe("unbreakable\nword");
  });

  test("capitals leave labels alone", () => {
    expect(entities(capitals(marked))).toEqual([["name", "MARIA VOSS"]]);
    expect(sentenceCase(mark("side", "left"))).toBe(mark("side", "Left"));
    expect(sentenceCase("left")).toBe("Left");
  });

  test("a misspelling is one slip after the first letter", () => {
    const random = new Random(4);
    const slips = new Set(range(200).map(() => misspell(random, "lobe")));
    expect([...slips].sort()).toEqual(["lbe", "lboe", "lobbe", "loe", "loeb", "loobe"]);
  });

  test.each([typingSlips, spacingSlips, dictationSlips])("%o spares entities, and does nothing at rate 0", (slips) => {
    const random = new Random(5);
    expect(slips(random, marked, 0)).toBe(marked);
    const messy = slips(random, marked, 1);
    expect(messy).not.toBe(marked);
    expect(entities(messy)).toEqual([["name", "Maria Voss"]]);
  });
});
