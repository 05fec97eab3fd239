import { decimal, percent } from "../../core/wording.ts";
import { tokenKappa } from "../../corpus/agreement.ts";
import { cohenKappa } from "../../stats/kappa.ts";
import { encodeTags, tagNames } from "../../text/tags.ts";
import { tokenise, wordsOf } from "../../text/tokens.ts";
import { spansHtml } from "../../views/spans.ts";
import { quoted, table } from "../markup.ts";
import { bandOf, choiceQuestion, numberQuestion, type Posed, type Question } from "../question.ts";
import { reportsOf, snippetsOf } from "../reports.ts";
import { plainAgreement } from "./mark.ts";
import { wordCount } from "./tokens.ts";

export const markNothing: Question = (course) => {
  const reports = reportsOf(course);
  const prompt = `Somebody is given ${reports.length} whole ${course.corpus.noun}s to mark, and marks nothing at all. On what share of the tokens do they agree with the corpus's own labels?`;
  return choiceQuestion({ prompt }, ["Under 25%", "25% to 50%", "50% to 80%", "Over 80%"], () => {
    const blank = reports.map((report) => ({ ...report, spans: [] }));
    const agreement = plainAgreement(reports, blank);
    return {
      right: bandOf(agreement, [0.25, 0.5, 0.8]),
      working:
        `They agree on ${percent(agreement)} of the tokens, since that many are outside every entity. ` +
        `Their kappa is ${decimal(tokenKappa(reports, blank), 2)}: it gives no credit for that.`,
    };
  });
};

export function tokenQuestion(text: string): Posed {
  const words = wordsOf(text, tokenise(text));
  return numberQuestion({
    prompt: `How many tokens are there in ${quoted(text)}?`,
    digits: 0,
    value: words.length,
    working: `The tokens are ${words.join(" | ")}. Each mark stands alone, but a whole date or a decimal number stays in one piece.`,
    slips: [
      [wordCount(text), "You cut at spaces only. Marks are tokens too, and a number is cut off from its unit."],
      [words.filter((word) => /\w/.test(word)).length, "You left out the punctuation. Each mark is a token."],
      [text.match(/[a-z]+|\d+|\S/gi)?.length ?? 0, "You cut the date and the decimal number apart. Both stay whole."],
    ],
    hint: "Every word and every mark is one token. So is a whole date, and a decimal number without its unit.",
  });
}

export const countTokens: Question = (course) => {
  const random = course.random("count tokens");
  const [size, date] = [
    `${random.between(1, 6)}.${random.between(1, 9)}cm`,
    `${random.between(1, 12)}/${random.between(10, 28)}/2018`,
  ];
  const forms = [`Mass (${size}), seen ${date}`, `On ${date}: a ${size} ER+ mass`, `CT ${date}, L4-L5: ${size}`];
  return tokenQuestion(random.pick(forms));
};

export function tagFault(
  words: readonly string[],
  right: readonly string[],
  given: readonly string[],
): string | undefined {
  const at = right.findIndex((name, i) => name !== given[i]);
  if (at < 0) return undefined;
  const word = quoted(words[at]);
  if (right[at] === "O") return `${word} lies outside the marked span, and every token outside gets the same tag.`;
  if (given[at] === "O")
    return `${word} lies inside the marked span, so it cannot be O. That goes for punctuation too.`;
  if (given[at]?.slice(2) !== right[at].slice(2))
    return `Look at the label that you gave ${word}: it is not the span's.`;
  return right[at].startsWith("B")
    ? `${word} is the first token of its entity. An I tag would say that it continues an earlier one.`
    : `${word} continues an entity. A second B would cut that entity in two.`;
}

export const writeTags: Question = (course) => {
  const [{ text, tokens, spans }] = snippetsOf(course, "write tags");
  const { labels, featured } = course.corpus;
  const [label] = featured;
  const words = wordsOf(text, tokens);
  const right = Array.from(encodeTags(tokens, spans, labels), (number) => tagNames(labels)[number]);
  return {
    prompt: "Give each token of this marked text its BIO tag.",
    figure: spansHtml(text, spans, { labels }),
    entry: { kind: "tags", words, options: tagNames(featured) },
    solve: () => ({
      answer: right.join(" "),
      working: `${quoted(words[right.indexOf(`B-${label}`)])} begins the entity, so it is B-${label}. The rest of it is I-${label}, and all else is O.`,
      fault: (response) => tagFault(words, right, response.split(" ")),
    }),
  };
};

/** How many of 100 tokens both people marked, only the first, and only the second. */
export function kappaQuestion(both: number, first: number, second: number): Posed {
  const neither = 100 - both - first - second;
  const ratings = (...marks: number[]): number[] =>
    [both, first, second, neither].flatMap((n, i) => Array(n).fill(marks[i]));
  const figure = table(
    "Tokens",
    ["", "Ben: NAME", "Ben: outside"],
    ["Ana: NAME", both, first],
    ["Ana: outside", second, neither],
  );
  const [ana, ben, observed] = [both + first, both + second, both + neither].map((count) => count / 100);
  const chance = ana * ben + (1 - ana) * (1 - ben);
  const value = cohenKappa(ratings(1, 1, 0, 0), ratings(1, 0, 1, 0));
  const two = (share: number): string => decimal(share, 2);
  return numberQuestion({
    prompt: "Ana and Ben mark the names among 100 tokens. What is their kappa?",
    figure,
    digits: 2,
    value,
    working:
      `They agree on ${two(observed)} of the tokens. By chance they would agree on ${two(ana)} × ${two(ben)} + ` +
      `${two(1 - ana)} × ${two(1 - ben)} = ${two(chance)}. So kappa is (${two(observed)} − ${two(chance)}) ÷ ` +
      `(1 − ${two(chance)}) = ${decimal(value, 2)}.`,
    slips: [
      [observed, "That is their plain agreement. Kappa first takes away the agreement that chance would give."],
      [chance, "That is the agreement by chance. Now see how far their real agreement rises above it."],
      [observed - chance, "You took away chance, but did not divide by the room that is left, 1 − chance."],
      [2 * observed - 1, "You took chance to be one half. It depends on how often each of them says NAME."],
    ],
    hint: "Chance is Ana's share of NAME times Ben's, plus Ana's share of outside times Ben's.",
  });
}

export const kappaByHand: Question = (course) => {
  const random = course.random("kappa");
  const both = random.between(5, 9);
  return kappaQuestion(both, 10 - both, random.pick([15, 20]) - both);
};
