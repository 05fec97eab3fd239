import { distinct, range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { expand, zipf } from "../grammar.ts";
import { drawPerson } from "../identity/names.ts";
import { sentenceCase } from "../mess.ts";
import type { Habits } from "./habits.ts";
import type { Mentions } from "./labels.ts";
import { PHRASES } from "./text/phrases.ts";
import { OWN_LISTS, VOCABULARY } from "./text/vocabulary/index.ts";

/** The facts of one cancer. */
export interface CancerWording {
  mentions: Mentions;
  slots: Record<string, string>;
}

export interface Writer extends CancerWording {
  habits: Habits;
  /** Other cancers that the document may speak of. */
  others: Record<string, CancerWording>;
  /** Chooses words. */
  wording: Random;
  /** Chooses incidental facts. It is a stream of its own, so that they do not move with the wording. */
  content: Random;
  author?: number;
  /** Seeds the lists that are the patient's own. */
  patient: number;
}

/** "a" before a vowel sound, perhaps across the opening of a mark. */
const NEEDS_AN =
  /(?<=^|[ (])a (?=(?:\ue000\w+\ue001)?(?:[aeioAEIO]|u(?!ni|s|r|t)|US\B|8|1[18](?!\d)|hour|HR|MRI|[LR]\ue002))/g;

/**
 * Expands a template. Beside facts, mentions and phrases, its slots are `{2-9}` and `{0.2-1.5}` (a number), `{list}`
 * and `{list*3}` (one, or up to three, of a vocabulary list), `{surname}`, `{^slot}` (capitalised) and `{kin.slot}`
 * (of another cancer).
 */
export function write(template: string, writer: Writer): string {
  return sentenceCase(filled(template, writer).replace(NEEDS_AN, "an "));
}

function filled(template: string, writer: Writer): string {
  // Plain values bypass the grammar, which remembers every template that it has parsed.
  if (!/[[{]/.test(template)) return template;
  const { habits, wording, author, others } = writer;
  const slot = (name: string): string => {
    if (name[0] === "^") return sentenceCase(slot(name.slice(1)));
    const [, owner, fact] = /^([a-z]+)\.(\w+)$/.exec(name) ?? [];
    if (owner) return filled(`{${fact}}`, { ...writer, ...others[owner] });
    return filled(templateFor(name, writer), writer);
  };
  return expand(template, { choose: (count, choice) => habits.choose(wording, count, choice, author), slot });
}

function templateFor(name: string, { habits, mentions, slots, wording, content, patient }: Writer): string {
  if (name in slots) return slots[name];
  if (name in mentions) return habits.form(wording, mentions[name]);
  if (name in PHRASES) return PHRASES[name];
  if (name === "surname") return drawPerson(content).last;
  if (/^\d/.test(name)) return numberIn(content, name);
  const [list, most = "1"] = name.split("*");
  if (!(list in VOCABULARY)) throw new Error(`A template names the unknown slot "${name}".`);
  const count = content.between(Math.ceil(Number(most) / 2), Number(most));
  const random = OWN_LISTS.has(list) ? new Random(patient, list) : content;
  const [last, ...others] = distinct(range(count).map(() => zipf(random, VOCABULARY[list], 0.3)));
  return others.length ? `${others.join(", ")} ${/^no[A-Z]/.test(list) ? "or" : "and"} ${last}` : last;
}

function numberIn(random: Random, limits: string): string {
  const [low, high] = limits.split("-").map((limit) => Number(limit.replace(".", "")));
  const decimals = /\.(\d+)$/.exec(limits)?.[1].length ?? 0;
  return (random.between(low, high) / 10 ** decimals).toFixed(decimals);
}
