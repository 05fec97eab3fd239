import { expect, it } from "vitest";
import { tenFamilyCrf, weighSentence } from "../../src/lib/demos/weights.ts";
import { extractFeatures } from "../../src/lib/features/extract.ts";
import { featureSet, M10 } from "../../src/lib/features/families.ts";
import { Course } from "../../src/lib/lessons/course.ts";
import { crfTagger } from "../../src/lib/models/crf/tagger.ts";
import { tagNames } from "../../src/lib/text/tags.ts";

const TEXT = "HISTORY: Foley catheter placed by Dr. Okafor on 03/14/2019.";
const model = tenFamilyCrf(new Course(1));
const { sources, tokens } = weighSentence(model);
const net = (clues) => clues.reduce((total, [, weight]) => total + weight, 0);
const cluesOf = (word, code) =>
  tokens.find(({ text }) => text === word).clues[sources.findIndex(({ name }) => name.endsWith(`(${code})`))];

/** The score of a whole path of tags, straight from the model's arrays. Without `code` it is that of the transitions. */
function pathScore(path, code) {
  const { starts, states, values, tags, labels, transitions } = model.weights;
  const own = path.map((name) => tags.indexOf(tagNames(labels).indexOf(name)));
  if (!code) return own.slice(1).reduce((total, to, i) => total + transitions[own[i] * tags.length + to], 0);
  const design = extractFeatures([{ text: TEXT }], featureSet([code]), model.lexicons);
  let total = 0;
  for (const [i, state] of own.entries()) {
    for (const [attribute] of design.attributesAt(design.text.firstPosition[0] + i)) {
      const row = model.attributes.indexOf(design.nameOf(attribute));
      for (let k = starts[row]; k < starts[row + 1]; k++) if (states[k] === state) total += values[k];
    }
  }
  return total;
}

it("shows weights that add up to what the model's best path gains by each identifier", () => {
  const tagged = { Okafor: "B-NAME", "03/14/2019": "B-DATE" };
  const best = tokens.map(({ text }) => tagged[text] ?? "O");
  for (const word of Object.keys(tagged)) {
    const without = best.map((tag) => (tag === tagged[word] ? "O" : tag));
    const gain = (code) => pathScore(best, code) - pathScore(without, code);
    for (const code of M10) expect(net(cluesOf(word, code))).toBeCloseTo(gain(code), 2);
    expect(net(tokens.find(({ text }) => text === word).clues.at(-1))).toBeCloseTo(gain(undefined), 2);
  }
  expect(sources).toHaveLength(M10.length + 1);
});

it("has a positive total for just those tokens that the tagger marks", () => {
  const [found] = crfTagger(model).tag([{ text: TEXT }]);
  expect(tokens.filter(({ clues }) => net(clues.flat()) > 0).map(({ text, mark }) => [text, mark.caption])).toEqual(
    found.map(({ start, end, label }) => [TEXT.slice(start, end), label.toLowerCase()]),
  );
});

it("puts every attribute into words", () => {
  const phrases = (word, code) => cluesOf(word, code).map(([phrase]) => phrase);
  expect(phrases("Okafor", "NG")).toEqual(
    expect.arrayContaining([
      "the second word before is “Dr”",
      "the two words before are “Dr.”",
      "its neighbours are “.” and “on”",
      "the second and third words after are “03/14/2019.”",
    ]),
  );
  expect(phrases("HISTORY", "NG")).toContain("the word before is the sentence’s start");
  expect(phrases("Foley", "PS")).toContain("it ends in “ley”");
  expect(phrases("03/14/2019", "WRE")).toContain("it fits the pattern “date year last”");
  expect(JSON.stringify(tokens)).not.toMatch(/undefined|NaN|null|=|“”/);
});
