import { expect, test } from "vitest";
import { range, tally } from "../../../src/lib/core/collections.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { permutationPools, permute } from "../../../src/lib/studies/portability/permutation.ts";
import { sentencesOf } from "../../../src/lib/text/sentences.ts";
import { wordsOf } from "../../../src/lib/text/tokens.ts";
import { annotated } from "../../support/toy.ts";

const poolsOf = (strings) => Object.entries(strings).map(([label, strings]) => ({ label, strings }));
const permuted = (document, strings) => permute(document, poolsOf(strings), new Random(1));

test("a pool holds the target's strings that are no entity of any label at the source, each once", () => {
  const source = [annotated("a", "[A Left] [B apex] pole")];
  const target = annotated("b", "[A left] [A APEX] [A pole] [A Pole] [A lower\n pole] [A noise] [B apex] [C other]");
  const noise = new Map([["b", [target.spans[5]]]]);
  expect(permutationPools(source, { documents: [target], noise }, ["A", "B"])).toEqual(
    poolsOf({ A: ["lower pole", "pole"], B: [] }),
  );
});

test("entities are replaced, and the text around them and labels without a pool are kept", () => {
  const document = annotated("a", "[A left] breast, [B 2 cm], at the [A right]");
  expect(permuted(document, { A: ["upper pole"], B: [] })).toEqual(
    annotated("a", "[A upper pole] breast, [B 2 cm], at the [A upper pole]"),
  );
});

test.each([
  ["[A ER][B +]/x", { A: ["estrogen"], B: ["weak"] }, "[A estrogen] [B weak]/x"],
  ["[A ER][B +]x", { A: [], B: ["weak"] }, "[A ER] [B weak] x"],
  ["[B +][A ER]!", { A: [], B: ["weak"] }, "[B weak] [A ER]!"],
])("a new string does not run into its neighbour in %s", (before, strings, after) => {
  expect(permuted(annotated("a", before), strings)).toEqual(annotated("a", after));
  const tokenised = annotated("a", before);
  const { text, sentences } = permuted({ ...tokenised, sentences: sentencesOf(tokenised) }, strings);
  expect(sentences).toEqual(sentencesOf({ text }));
});

test("of overlapping entities the longest is replaced", () => {
  const document = annotated("a", "[A left breast] mass");
  document.spans.push({ start: 0, end: 4, label: "B" });
  expect(permuted(document, { A: ["x"], B: ["y"] })).toEqual(annotated("a", "[A x] mass"));
});

test("text that came tokenised keeps its own tokens and sentences", () => {
  const document = annotated("a", "a/b [A c d]-e f.g");
  const extents = (...pairs) => pairs.map(([start, end]) => ({ start, end }));
  document.sentences = [extents([0, 3], [4, 5], [6, 9]), extents([10, 13])];
  const { text, sentences } = permuted(document, { A: ["long-name"] });
  expect(sentences.map((tokens) => wordsOf(text, tokens))).toEqual([["a/b", "long", "-", "name", "-e"], ["f.g"]]);
});

test("draws are uniform over a pool", () => {
  const { text } = permuted(annotated("a", range(3000).fill("[A x]").join(" ")), { A: ["p", "q", "r"] });
  const counts = tally(text.split(" "));
  expect([...counts.keys()].sort()).toEqual(["p", "q", "r"]);
  // Four standard deviations of the binomial.
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(104);
});
