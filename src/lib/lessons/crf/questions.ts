import { sum } from "../../core/math.ts";
import { decimal, listed, signed, thousands } from "../../core/wording.ts";
import { predictSpans } from "../../models/crf/decode.ts";
import { fitCrf } from "../../models/crf/fit.ts";
import type { Course } from "../course.ts";
import { bars, caption, quoted, table } from "../markup.ts";
import { bandOf, choiceQuestion, numberQuestion, type Posed, positionOfMost, type Question } from "../question.ts";
import { partsOf, snippetsOf } from "../reports.ts";
import { strictScores, trainingInput } from "../trials.ts";
import { type LessonLattice, latticeOf, tagsOf, transitionsHtml, waysInto } from "./lattice.ts";

const TRAINING = 30;

const two = (value: number): string => signed(value, 2);

export const noTransitions: Question = (course) => {
  const prompt =
    "We train a CRF, and then set all its transitions to zero, so that each token takes its own best tag. What happens to its F1 on new text?";
  const options = [
    "It falls by more than 0.1",
    "It falls by 0.02 to 0.1",
    "It stays within 0.02",
    "It rises by more than 0.02",
  ];
  return choiceQuestion({ prompt }, options, () => {
    course.report({ doing: "Training" });
    const { train, test } = partsOf(course);
    const input = trainingInput(course, train.slice(0, TRAINING));
    const { weights } = fitCrf(input);
    const [before, after] = [weights, { ...weights, transitions: weights.transitions.map(() => 0) }].map((each) =>
      strictScores(course, predictSpans(input.design, each, test)),
    );
    return {
      right: bandOf((after.f1 ?? 0) - (before.f1 ?? 0), [-0.1, -0.02, 0.02]),
      working: `F1 goes from ${decimal(before.f1, 2)} to ${decimal(after.f1, 2)}, and false positives from ${before.fp} to ${after.fp}. Transitions hold the tokens of one entity together, and the other weights were learned to work with them.`,
      figure: bars(`Strict F1 on ${course.corpus.title}`, ["With transitions", "Without"], [before.f1, after.f1]),
    };
  });
};

export const countPaths: Question = (course) => {
  const [tokens, tags] = [course.random("paths").between(5, 9), tagsOf(course.corpus).length];
  const prompt = `A sentence has ${tokens} tokens, and each can take any of ${tags} tags. How many different paths are there?`;
  return numberQuestion({
    prompt,
    digits: 0,
    value: tags ** tokens,
    working: `Each token multiplies the paths by ${tags}, which gives ${thousands(tags ** tokens)}. Viterbi compares only ${tags} × ${tags} ways in at each token after the first: ${tags * tags * (tokens - 1)} in all.`,
    slips: [
      [
        tags * tokens,
        "That is the number of boxes in the lattice. A path picks one box in every row, so the choices multiply.",
      ],
      [tokens ** tags, `You have the power the wrong way round: multiply ${tags} by itself once for each token.`],
      [tags * tags * (tokens - 1), "That is how many links Viterbi looks at. There are far more whole paths."],
    ],
    hint: `One token has ${tags} paths, and two have ${tags * tags}. Carry on from there.`,
  });
};

/** A lattice, and the first token of the entity in it. */
async function exampleOf(course: Course, stream: string): Promise<[LessonLattice, number]> {
  const [{ text, tokens, first }] = snippetsOf(course, stream);
  return [await latticeOf(course, text, tokens), first];
}

/** About the three tokens from `first`, as if they were a whole sentence. */
export function pathQuestion(lattice: LessonLattice, first: number): Posed {
  const { words, tags, scores, transitions } = lattice;
  const path = [0, 1, 2];
  const rows = path.map((t) => [words[first + t], ...scores[first + t].map(two)]);
  const figure = caption("Own scores") + table("Own scores", ["Token", ...tags], ...rows) + transitionsHtml(lattice);
  const own = path.map((tag, t) => scores[first + t][tag]);
  const steps = [transitions[0][1], transitions[1][2]];
  return numberQuestion({
    prompt: `What is the score of the path ${tags.join(", ")} over these three tokens?`,
    figure,
    digits: 2,
    value: sum(own) + sum(steps),
    working: `The own scores are ${listed(own.map(two))}. The two transitions are ${listed(steps.map(two))}. Together they make ${decimal(sum(own) + sum(steps), 2)}.`,
    slips: [
      [sum(own), "You added the tokens' own scores and left out the two transitions between them."],
      [
        sum(own) + transitions[1][0] + transitions[2][1],
        "You read the transitions backwards. The row is the tag before, and the column the tag after.",
      ],
      [sum(steps), "Those are the transitions alone. Add each token's own score for its tag."],
    ],
    hint: "Add five numbers: one own score for each token, and one transition between each pair of tokens.",
  });
}

export const pathScore: Question = async (course) => {
  const [lattice, first] = await exampleOf(course, "path score");
  return pathQuestion(lattice, first - 1);
};

export function stepQuestion(lattice: LessonLattice, token: number): Posed {
  const { words, tags, scores, totals, transitions } = lattice;
  const to = tags.findIndex((name) => name.startsWith("I-"));
  const own = scores[token][to];
  const rows = tags.map((name, from) => [name, decimal(totals[token - 1][from], 2), two(transitions[from][to])]);
  const figure = table("Ways in", ["Tag before", "Its total", `To ${tags[to]}`], ...rows);
  const prompt = `Viterbi has reached ${quoted(words[token])}, whose own score for ${tags[to]} is ${two(own)}. What total does it write in that box?`;
  const ways = waysInto(lattice, token, to);
  const best = positionOfMost(ways);
  return numberQuestion({
    prompt,
    figure,
    digits: 2,
    value: totals[token][to],
    working: `The ways in score ${listed(ways.map((way) => decimal(way, 2)))}. The best is from ${tags[best]}, and the own score brings it to ${decimal(totals[token][to], 2)}.`,
    slips: [
      [ways[best], "You found the best way in. Now add the token's own score."],
      [
        ways[positionOfMost(totals[token - 1])] + own,
        "You chose the highest total before adding the transitions. Add them first, then choose.",
      ],
      [Math.max(...totals[token - 1]) + own, "You left out the transition."],
      [sum(ways) + own, "You added all three ways in. Viterbi keeps the best one only."],
    ],
    hint: "Add across each row, keep the highest of the three, and add the own score.",
  });
}

export const viterbiStep: Question = async (course) => {
  const [lattice, first] = await exampleOf(course, "viterbi step");
  return stepQuestion(lattice, first + 1);
};
