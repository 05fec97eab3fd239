import { distinct, range } from "../../src/lib/core/collections.ts";
import type { Random } from "../../src/lib/core/random.ts";
import { expand, type Voice, zipf } from "../grammar.ts";
import { drawPerson } from "../identity/names.ts";
import { sentenceCase } from "../mess.ts";
import type { Habits } from "./habits.ts";
import type { Mentions } from "./labels.ts";
import { VOCABULARY } from "./text/vocabulary.ts";

export interface Writer {
  habits: Habits;
  mentions: Mentions;
  slots: Record<string, string>;
  /** Chooses words. */
  wording: Random;
  /** Chooses incidental facts. It is a stream of its own, so that they do not move with the wording. */
  content: Random;
  author?: number;
}

/** "a" before a vowel sound, perhaps across the opening of a mark. */
const NEEDS_AN =
  /(?<=^|[ (])a (?=(?:\ue000\w+\ue001)?(?:[aeioAEIO]|u(?!ni|s|r|t)|US\B|8|1[18](?!\d)|hour|HR|MRI|[LR]\ue002))/g;

/**
 * Expands a template. Beside facts and mentions, its slots are `{2-9}` and `{0.2-1.5}` (a number), `{list}` and
 * `{list*3}` (one, or up to three, of a vocabulary list), `{surname}`, and `{^slot}` (capitalised).
 */
export function write(template: string, writer: Writer): string {
  const { habits, wording, author } = writer;
  const voice: Voice = {
    choose: (count, choice) => habits.choose(wording, count, choice, author),
    slot: (name) => (name[0] === "^" ? sentenceCase(voice.slot(name.slice(1))) : filled(templateFor(name, writer))),
  };
  // Plain values bypass the grammar, which remembers every template that it has parsed.
  const filled = (text: string): string => (/[[{]/.test(text) ? expand(text, voice) : text);
  return sentenceCase(filled(template).replace(NEEDS_AN, "an "));
}

function templateFor(name: string, { habits, mentions, slots, wording, content }: Writer): string {
  if (name in slots) return slots[name];
  if (name in mentions) return habits.form(wording, mentions[name]);
  if (name === "surname") return drawPerson(content).last;
  if (/^\d/.test(name)) return numberIn(content, name);
  const [list, most = "1"] = name.split("*");
  if (!(list in VOCABULARY)) throw new Error(`A template names the unknown slot "${name}".`);
  const count = content.between(Math.ceil(Number(most) / 2), Number(most));
  const [last, ...others] = distinct(range(count).map(() => zipf(content, VOCABULARY[list], 0.6)));
  return others.length ? `${others.join(", ")} ${/^no[A-Z]/.test(list) ? "or" : "and"} ${last}` : last;
}

function numberIn(random: Random, limits: string): string {
  const [low, high] = limits.split("-").map((limit) => Number(limit.replace(".", "")));
  const decimals = /\.(\d+)$/.exec(limits)?.[1].length ?? 0;
  return (random.between(low, high) / 10 ** decimals).toFixed(decimals);
}
