// What a word is, out of context.
import { hasMedicalEnding } from "../../features/lexicons/morphology.ts";
import { keyOf, type Lexicon, WordClass } from "../../features/lexicons/word-classes.ts";
import { BARE_EPONYMS } from "./terms.ts";
import { ABBREVIATIONS, ANATOMY, BRANDS } from "./vocabulary/clinical.ts";
import {
  CALENDAR_WORDS,
  CREDENTIALS,
  FIELD_WORDS,
  FUNCTION_WORDS,
  GENERAL_PROPER_NOUNS,
  TITLES,
} from "./vocabulary/english.ts";
import { anyOf } from "./vocabulary/list.ts";
import { COUNTRIES, isNationality, STATES } from "./vocabulary/regions.ts";

export interface WordType {
  text: string;
  key: string;
  /** Bits of `WordClass`. */
  classes: number;
  /** "title" is capitalised, "initial" is one capital, and "code" mixes letters and digits. */
  shape: "lower" | "title" | "upper" | "initial" | "number" | "code";
  /**
   * "proper" is the name of a person or a town, and "ambiguous" is that and an ordinary word too. "general" has a capital
   * but points at nobody: a month, a state, a people. "unknown" is in no list.
   */
  role: "function" | "ordinary" | "clinical" | "general" | "ambiguous" | "proper" | "unknown" | "numeric";
}

const { ordinary, common, medical, name, given, frequent, capitalised, town, city } = WordClass;
const PREFIX = new RegExp(
  `^${anyOf(`angio anti cardio cyto endo extra fibro gastro hemi histo hyper hypo immuno infra inter intra lympho micro multi
  neuro non over para peri post pre pseudo retro sub supra trans un`)}(?=.{5})`,
);

const SUFFIX = /(?<=.{5})(?:al|ic|ive|ary|ous|ed|ing|ly|ity|able)$/;
const STEM_ENDINGS = ["", "e", "a", "y", "us", "um"];

function shapeOf(text: string): WordType["shape"] {
  if (/\d/.test(text)) return /\D/.test(text) ? "code" : "number";
  if (!/^(?:[dl]')?\p{Lu}/u.test(text)) return "lower";
  if (/\p{Ll}/u.test(text)) return "title";
  return /^.\p{M}*$/u.test(text) ? "initial" : "upper";
}

function listedRole({ key, classes, shape }: Omit<WordType, "role">): WordType["role"] | undefined {
  if (FUNCTION_WORDS.has(key)) return "function";
  if (BRANDS.has(key) || BARE_EPONYMS.has(key) || ANATOMY.has(key)) return "clinical";
  if (ABBREVIATIONS.has(key) || CREDENTIALS.has(key))
    return shape === "title" && classes & frequent ? "ambiguous" : "clinical";
  if ([CALENDAR_WORDS, GENERAL_PROPER_NOUNS, STATES, COUNTRIES].some((list) => list.has(key))) return "general";
  if (isNationality(key) && !(classes & given)) return "general";
  return TITLES.has(key) || FIELD_WORDS.has(key) || key.length === 1 ? "ordinary" : undefined;
}

/** Whether the key is a known word with a prefix or another ending: "peritumoral", "mucosal". */
function isDerived(key: string, lexicon: Lexicon): boolean {
  const root = key.replace(PREFIX, "");
  const stem = root.replace(SUFFIX, "");
  const forms = stem === root ? [root] : [root, ...STEM_ENDINGS.map((ending) => stem + ending)];
  return forms.some((form) => (lexicon.classesOf(form) & (ordinary | medical)) !== 0);
}

function lexiconRole(key: string, classes: number, lexicon: Lexicon): WordType["role"] {
  if (classes & (name | town)) {
    const isChieflyName = classes & capitalised && classes & (frequent | city) && !(classes & common);
    return isChieflyName || !(classes & (ordinary | medical)) ? "proper" : "ambiguous";
  }
  if (classes & medical) return "clinical";
  if (classes & ordinary) return "ordinary";
  return hasMedicalEnding(key) || isDerived(key, lexicon) ? "clinical" : "unknown";
}

export function wordTypeOf(text: string, lexicon: Lexicon): WordType {
  const key = keyOf(text);
  const shape = shapeOf(text);
  if (shape === "number" || shape === "code") return { text, key, classes: 0, shape, role: "numeric" };
  const classes = lexicon.classesOf(key);
  const role = listedRole({ text, key, classes, shape }) ?? lexiconRole(key, classes, lexicon);
  return { text, key, classes, shape, role };
}

/** Whether the word is in any of these classes. */
export function has(word: WordType, classes: number): boolean {
  return (word.classes & classes) !== 0;
}

export function isCapitalised({ shape }: WordType): boolean {
  return shape === "title" || shape === "upper" || shape === "initial";
}

/** Whether no dictionary explains the word. */
export function isNoWord({ role }: WordType): boolean {
  return role === "proper" || role === "unknown";
}

export function hasAccent({ text }: WordType): boolean {
  return /[^ -~]/.test(text);
}
