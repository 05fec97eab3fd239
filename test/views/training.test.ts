import { expect, test } from "vitest";
import { lossSvg, thinned } from "../../src/lib/views/loss.ts";
import { wordPiecesHtml } from "../../src/lib/views/word-pieces.ts";

const pointsOf = (losses) => losses.map((loss, i) => ({ step: i + 1, loss }));
const drawn = (svg) =>
  /points="([^"]*)"/
    .exec(svg)[1]
    .split(" ")
    .map((pair) => pair.split(",").map(Number));

test("a long curve is drawn as the means of runs of steps", () => {
  expect(thinned(pointsOf([4, 2, 3, 1, 5]), 3)).toEqual([
    { step: 2, loss: 3 },
    { step: 4, loss: 2 },
    { step: 5, loss: 5 },
  ]);
  expect(drawn(lossSvg(pointsOf(Array(200_000).fill(1)))).length).toBeLessThanOrEqual(120);
});

test("the curve is to scale, and leaves room for the steps to come", () => {
  const svg = lossSvg(pointsOf([4, 2, 0]), { steps: 4, width: 472, height: 164 });
  expect(drawn(svg)).toEqual([
    [154, 26],
    [254, 76],
    [354, 126],
  ]);
  expect(svg).toContain('aria-label="Training loss: from 4.000 to 0.000"');
});

test.each([[[]], [[0]], [[Number.NaN, 1, Infinity]]])("the losses %j give a sound drawing", (losses) => {
  expect(lossSvg(pointsOf(losses), { title: "<b>" })).not.toMatch(/NaN|Infinity|undefined|<b>/);
});

test("word pieces are counted over all the words, and stay text", () => {
  const splits = [
    { word: "<script>", before: ["<", "script", ">"], after: ["<script>"] },
    { word: "ductal", before: ["duct", "##al"], after: ["ductal"] },
  ];
  expect(wordPiecesHtml(splits)).toContain("duct · ##al");
  expect(wordPiecesHtml(splits, 1)).toContain("was 2.5, and is now 1.0. The first 1 are shown.");
  expect(wordPiecesHtml(splits, 1)).not.toMatch(/<script|ductal/);
  expect(wordPiecesHtml([])).toContain("none was added");
});
