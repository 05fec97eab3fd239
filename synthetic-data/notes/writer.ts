import { range } from "../../src/lib/core/collections.ts";
import type { Random } from "../../src/lib/core/random.ts";
import { expand } from "../grammar.ts";
import { mark } from "../markup.ts";
import { misspell, sentenceCase } from "../mess.ts";
import { list } from "../radiology/vocabulary/list.ts";
import { CARE } from "./sentences/care.ts";
import { EVERYDAY } from "./sentences/everyday.ts";
import { FINDINGS } from "./sentences/findings.ts";
import { MESSAGES } from "./sentences/messages.ts";
import { REPORTS } from "./sentences/reports.ts";
import { CLINICAL_WORDS } from "./vocabulary/clinical-words.ts";
import { CUES } from "./vocabulary/cues.ts";
import { DRUGS } from "./vocabulary/drugs.ts";
import { EPONYMS } from "./vocabulary/eponyms.ts";
import { IDENTIFIERS, LABELS } from "./vocabulary/identifiers.ts";
import { MEDICINE } from "./vocabulary/medicine.ts";
import { PHRASES } from "./vocabulary/phrases.ts";
import { COMMON_NAMES, LOCAL_LISTS, REGIONS, type WordPools } from "./words.ts";

const rulesOf = (rules: Record<string, string>, split: (text: string) => string[]): [string, string[]][] =>
  Object.entries(rules).map(([name, text]) => [name, split(text)]);

/** Each rule's templates. Vocabulary has semicolons between them, and sentences have a line each. */
const RULES = new Map([
  ...rulesOf({ ...CUES, ...DRUGS, ...EPONYMS, ...MEDICINE, ...IDENTIFIERS, ...PHRASES }, list),
  ...rulesOf({ ...CARE, ...FINDINGS, ...MESSAGES, ...REPORTS, ...EVERYDAY }, (text) => text.split(/\n\s*/)),
  ...Object.entries(REGIONS),
  ["clinical", CLINICAL_WORDS.split(/\s+/)],
]);

const CASES: Record<string, (text: string) => string> = {
  "^": (text) => text.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()),
  "!": (text) => text.toUpperCase(),
  _: (text) => text.toLowerCase().replace(/\P{L}/gu, ""),
};

/** The share of names and towns that are in no list. */
const COINED_NAMES = 0.2;
/** The share of identifiers that are in another case than the text around them. */
const RECASED = { lower: 0.03, upper: 0.03 };

/**
 * Fills the slots of templates. `{rule}` is one of a rule's templates, and `{^rule}`, `{!rule}` and `{_rule}` are in
 * title case, capitals and small letters. `{01-12}` is a number, `{###}` three digits and `{A}` a capital.
 */
export class NoteWriter {
  private readonly random: Random;
  private readonly drawn: Record<string, () => string>;

  constructor(random: Random, pools: WordPools) {
    this.random = random;
    const proper = (words: readonly string[]): string => CASES["^"](this.perhapsCoined(words, COINED_NAMES));
    const name = (kind: "given" | "surname"): string => {
      const lists = [COMMON_NAMES[kind], pools[kind], random.pick(LOCAL_LISTS[kind])];
      return proper(random.pick(lists));
    };
    const separator = random.pick([": ", ": ", ": ", ":  ", ":", ":\t", " ", " - ", " ...... "]);
    this.drawn = {
      given: () => name("given"),
      surname: () => name("surname"),
      namesake: () => proper(pools.surname),
      town: () => proper(random.chance(0.7) ? pools.town : random.pick(LOCAL_LISTS.town)),
      localStreet: () => random.pick(random.pick(LOCAL_LISTS.street)).replaceAll(/\s+/g, " "),
      word: () => random.pick(pools.word),
      term: () => this.perhapsCoined(pools.term, 0.05),
      coined: () => this.write("[{misspelt}|{misspelt}|{spliced}|[para|peri|intra|extra|supra|retro|sub|neo]{term}]"),
      misspelt: () => misspell(random, this.write("[{term}|{clinical}|{word}]")),
      spliced: () => this.perhapsCoined(pools.term, 0.6),
      acronym: () => range(random.between(2, 4)).map(this.drawn.A).join(""),
      A: () => String.fromCharCode(random.between(65, 90)),
      is: () => separator,
      br: () => "\n",
      bar: () => "|",
      semicolon: () => ";",
    };
  }

  /** Marked text. */
  write(template: string): string {
    return expand(template, this);
  }

  choose(count: number): number {
    return this.random.below(count);
  }

  slot(name: string): string {
    const { random } = this;
    const templates = RULES.get(name);
    if (templates) {
      const text = this.write(random.pick(templates));
      return name in LABELS ? mark(LABELS[name], this.recased(text)) : text;
    }
    if (name in this.drawn) return this.drawn[name]();
    if (name[0] in CASES) return CASES[name[0]](this.slot(name.slice(1)));
    if (name[0] === "#") return name.replace(/#/g, () => String(random.below(10)));
    const [, low, high] = /^(\d+)-(\d+)$/.exec(name) ?? [];
    if (low) return String(random.between(+low, +high)).padStart(low.length, "0");
    const [, rule, joint, most] = /^(\w+)([*/])(\d+)$/.exec(name) ?? [];
    if (!rule) throw new Error(`No rule of the notes is named "${name}".`);
    return range(random.between(Math.ceil(+most / 2), +most))
      .map(() => sentenceCase(this.slot(rule)))
      .join(joint === "*" ? " " : "\n");
  }

  private recased(text: string): string {
    if (this.random.chance(RECASED.lower)) return text.toLowerCase();
    return this.random.chance(RECASED.upper) ? text.toUpperCase() : text;
  }

  /** One of the words or, with this probability, the start of one and the end of another, which no list has. */
  private perhapsCoined(words: readonly string[], probability: number): string {
    const word = this.random.pick(words);
    if (!this.random.chance(probability)) return word;
    const start = /^.{2,4}?[aeiouy]/.exec(word)?.[0] ?? word;
    return start + (/[b-df-hj-np-tv-z][aeiouy]\p{Ll}{0,4}$/u.exec(this.random.pick(words))?.[0] ?? "n");
  }
}
