import { tally } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupedAge } from "./ages.ts";
import { type DateHabits, ordersShown, shiftDate, yearOf } from "./dates.ts";
import type { Kind } from "./kinds.ts";
import { oldDateTest } from "./old-dates.ts";
import { EARLIEST_YEAR, type RedactOptions } from "./options.ts";
import type { Target } from "./pieces.ts";
import { SurrogateGenerator } from "./surrogate-generator.ts";
import { patientOf } from "./targets.ts";
import { languageOf } from "./words.ts";

/** The text that stands in for some other, or undefined where only a placeholder is safe. */
export type Surrogate = (kind: Kind, text: string) => string | undefined;

const COMMON_YEAR = 2003;
const LANGUAGE_SAMPLE = 2000;

/** Makes a function that gives the surrogates of one of the patients of `corpus`. */
export function surrogatesFor(
  corpus: readonly Document[],
  { key, dateOrder = "auto", thisYear = EARLIEST_YEAR }: RedactOptions,
): (documents: readonly Document[], targets: readonly Target[][]) => Surrogate {
  if (!key) throw new InputError("Surrogates need a key.", "Give a long, secret one.");
  const usual = commonest(corpus.flatMap(({ text }) => ordersShown(text)));
  return (documents, targets) => {
    const dates = targets.flat().flatMap(({ kind, surface }) => (kind === "date" ? surface : []));
    const language = languageOf(documents.map(({ text }) => text.slice(0, LANGUAGE_SAMPLE)).join("\n"));
    const shown = commonest(dates.flatMap(ordersShown)) ?? usual ?? (language === "en" ? "mdy" : "dmy");
    const year = commonest(dates.map(yearOf)) ?? COMMON_YEAR;
    const habits: DateHabits = { order: dateOrder === "auto" ? shown : dateOrder, language, year };
    const generator = new SurrogateGenerator(key, patientOf(documents[0]), targets.flat());
    const isOld = oldDateTest(documents, targets, generator.days, thisYear);
    return surrogateOf(generator, (date) => (isOld(date) ? undefined : shiftDate(date, generator.days, habits)));
  };
}

function surrogateOf(generator: SurrogateGenerator, date: (text: string) => string | undefined): Surrogate {
  const byKind: Record<Kind, (text: string) => string | undefined> = {
    name: (text) => generator.name(text),
    date,
    age: groupedAge,
    id: (text) => generator.code(text),
    phone: (text) => generator.code(text),
    email: (text) => generator.address(text, (name) => `${name}@example.org`),
    url: (text) => generator.address(text, (name) => `https://example.org/${name}`),
    location: (text) => generator.place(text),
    organisation: (text) => generator.place(text),
    other: () => undefined,
  };
  return (kind, text) => {
    const standIn = byKind[kind](text);
    return standIn === text && kind !== "age" ? undefined : standIn;
  };
}

function commonest<T>(values: readonly (T | undefined)[]): T | undefined {
  return [...tally(values.filter((value) => value !== undefined))].sort((a, b) => b[1] - a[1])[0]?.[0];
}
