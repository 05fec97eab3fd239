import { maxIndex } from "d3-array";
import { InputError } from "../core/errors.ts";
import { decimal, thousands } from "../core/wording.ts";
import { type Need, staysGenerated } from "./corpora.ts";
import type { Course } from "./course.ts";
import type { WidgetMaker } from "./widget.ts";

export type AnswerField =
  | { kind: "number"; digits: number }
  | { kind: "text" }
  | { kind: "choice"; options: string[] }
  /** The response is one option for each word, joined by spaces. */
  | { kind: "tags"; words: string[]; options: string[] };

export interface Solution {
  /** As a student would enter it. */
  answer: string;
  working: string;
  /** HTML. */
  figure?: string;
  /** What is likely to have gone wrong, or undefined when the response is right. */
  fault(response: string): string | undefined;
}

/** Posing a question is quick. Whatever has to be trained is left to `solve`. */
export interface Posed {
  prompt: string;
  /** HTML. */
  figure?: string;
  entry: AnswerField;
  solve(): Solution | Promise<Solution>;
}

export type Question = (course: Course) => Posed | Promise<Posed>;

/** On a corpus that lacks its `need`, the question stays on generated notes and says so. */
export function needing(need: Need, question: Question): Question {
  return async (course) => {
    if (course.corpus.has.includes(need)) return question(course);
    const posed = await question(course.generated);
    return { ...posed, prompt: `${posed.prompt} (${staysGenerated(course.corpus, need)})` };
  };
}

/** The moving parts of one lesson, by id. */
export interface Kit {
  widgets: Record<string, WidgetMaker>;
  predictions: Record<string, Question>;
  exercises: Record<string, Question>;
}

/** Reads 0.75, 0,75, 3/4 and 75%. In a whole number a comma sets off thousands. */
export function readNumber(response: string, digits: number): number {
  const bare = response.replace(/\s/g, "").replace(/[−–]/g, "-");
  const plain = digits ? bare.replaceAll(",", ".") : bare.replace(/,(?=\d{3}\b)/g, "");
  const [, top, bottom = "1", percent] = /^([+-]?\d*\.?\d+)(?:\/(\d*\.?\d+))?(%)?$/.exec(plain) ?? [];
  const value = Number(top) / Number(bottom) / (percent ? 100 : 1);
  if (Number.isFinite(value)) return value;
  throw new InputError("That is not a number.", `Write one such as ${digits ? "0.75 or 3/4" : "12"}.`);
}

interface NumberQuestion extends Pick<Posed, "prompt" | "figure"> {
  digits: number;
  value: number | null;
  working: string;
  slips: [value: number | null, remark: string][];
  /** For a wrong response that matches no slip. */
  hint: string;
}

/** The last decimal may be rounded either way. */
export function numberQuestion({ digits, value, working, slips, hint, ...asked }: NumberQuestion): Posed {
  if (value === null) throw new Error(`This has no answer: ${asked.prompt}`);
  const tolerance = digits ? 0.999 * 10 ** -digits : 1e-9;
  const fault = (response: string): string | undefined => {
    const given = readNumber(response, digits);
    const isNear = (target: number | null, scale = 1): boolean =>
      target !== null && Math.abs(given / scale - target) < tolerance;
    if (isNear(value)) return undefined;
    const slip = slips.find(([target]) => isNear(target))?.[1];
    if (slip || !digits) return slip ?? hint;
    if (given > 1 && isNear(value, 100)) return "That looks like a percentage. Give it as a number between 0 and 1.";
    return Math.abs(given - value) < 5 * tolerance ? `That is close. Keep more decimals until the end. ${hint}` : hint;
  };
  const answer = digits ? decimal(value, digits) : thousands(value);
  return { ...asked, entry: { kind: "number", digits }, solve: () => ({ answer, working, fault }) };
}

interface ChoiceAnswer {
  /** A position among the options. */
  right: number;
  working: string;
  figure?: string;
  /** Why an option is wrong. A prediction needs none. */
  against?(option: number): string;
}

export function choiceQuestion(
  asked: Pick<Posed, "prompt" | "figure">,
  options: string[],
  work: () => ChoiceAnswer | Promise<ChoiceAnswer>,
): Posed {
  const solve = async (): Promise<Solution> => {
    const { right, against, ...explained } = await work();
    const fault = (response: string): string | undefined => {
      const chosen = options.indexOf(response);
      if (chosen < 0) throw new InputError("Nothing is chosen.", "Choose one of the answers.");
      if (chosen === right) return undefined;
      return against?.(chosen) ?? `You predicted “${response}”. The outcome is “${options[right]}”.`;
    };
    return { ...explained, answer: options[right], fault };
  };
  return { ...asked, entry: { kind: "choice", options }, solve };
}

/** How many of the rising `edges` a value has reached, which is the position of its option. */
export function bandOf(value: number | null, edges: readonly number[]): number {
  return edges.filter((edge) => (value ?? 0) >= edge).length;
}

export const positionOfMost = (values: readonly (number | null)[]): number =>
  maxIndex(values, (value) => value ?? -Infinity);
