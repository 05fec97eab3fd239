import { allLocales } from "@faker-js/faker";
import { distinct } from "../../src/lib/core/collections.ts";
import { type PackedLexicon, WordClass } from "../../src/lib/features/lexicons/word-classes.ts";
import { ORIGINS } from "../identity/origins.ts";

/** Long lists of words in small letters, which fill the slots of the same names. */
export interface WordPools {
  /** Everyday words. */
  word: string[];
  /** Medical and rare words. */
  term: string[];
  given: string[];
  surname: string[];
  town: string[];
}

/** The words come from a lexicon, so that a model sees each of its classes both inside and outside identifiers. */
export function poolsOf({ words, classes }: PackedLexicon): WordPools {
  let key = "";
  const keys = (words.match(/\d\D*/g) ?? []).map((entry) => {
    key = key.slice(0, Number(entry[0])) + entry.slice(1);
    return key;
  });
  const { ordinary, common, medical, name, given, frequent, capitalised, town, city } = WordClass;
  const having = (wanted: number, unwanted = 0): string[] =>
    keys.filter((_, i) => (classes[i] & wanted) === wanted && !(classes[i] & unwanted));
  const everyday = having(common, capitalised);
  // A word that is listed several times is drawn that much more often.
  return {
    word: everyday.concat(everyday, everyday, having(common | name, capitalised), having(ordinary | name, capitalised)),
    term: having(medical).concat(having(ordinary, common | capitalised)),
    given: having(given),
    surname: having(name, given).concat(having(name | frequent, given)),
    town: having(town).concat(having(city), having(town | capitalised)),
  };
}

const LOCALES = Object.values(allLocales);
const LATIN = /^\p{Lu}(?<=\p{sc=Latin})[\p{sc=Latin} '.-]+$/u;

/** A list for each of Faker's locales that has one in Latin letters. Its random numbers are never used. */
function byLocale(listOf: (locale: (typeof LOCALES)[number]) => object | null | undefined): string[][] {
  return LOCALES.map((locale) =>
    distinct(Object.values(listOf(locale) ?? {}).flat() as string[]).filter((name) => LATIN.test(name)),
  ).filter(({ length }) => length > 30);
}

export const LOCAL_LISTS = {
  given: byLocale(({ person }) => person?.first_name),
  surname: byLocale(({ person }) => person?.last_name),
  town: byLocale(({ location }) => location?.city_name),
  street: byLocale(({ location }) => location?.street_name),
};

/** The names that are commonest in American records, many of which are also words. */
export const COMMON_NAMES = {
  given: ORIGINS.flatMap(([{ female, male }]) => [...female.slice(0, 50), ...male.slice(0, 50)]),
  surname: ORIGINS.flatMap(([{ surnames }]) => surnames.slice(0, 90)),
};

const { en } = allLocales;

export const REGIONS = {
  state: [...(en.location?.state ?? []), "Ontario", "Quebec", "Alberta", "British Columbia", "Queensland"],
  stateCode: [...(en.location?.state_abbr ?? [])],
  country: [
    ...(en.location?.country ?? []),
    "England",
    "Scotland",
    "Wales",
    "Russia",
    "Korea",
    "USA",
    "UK",
    "Europe",
    "Africa",
    "Asia",
    "America",
  ].filter((name) => /^[\w ]{2,20}$/.test(name)),
};
