import { groupBy, range, tally } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupedAge } from "./ages.ts";
import { type DateHabits, habitsShown, shiftDate } from "./dates.ts";
import type { Kind } from "./kinds.ts";
import type { DateOrder } from "./options.ts";
import { SurrogateGenerator } from "./surrogate-generator.ts";
import type { Target } from "./targets.ts";
import { languageOf } from "./words.ts";

/** The text that stands in for some other, or undefined where only a placeholder is safe. */
export type Surrogate = (kind: Kind, text: string) => string | undefined;

const COMMON_YEAR = 2003;
const LANGUAGE_SAMPLE = 2000;

/** For each patient, the positions of their documents and their surrogates. A document without one is its own. */
export function* surrogatesFor(
  documents: readonly Document[],
  targets: readonly Target[][],
  key: string,
  dateOrder: DateOrder,
): Generator<{ members: number[]; surrogate: Surrogate }> {
  const scopeOf = ({ patient, id }: Document): string[] => (patient ? ["patient", patient] : ["document", id]);
  const groups = groupBy(range(documents.length), (i) => scopeOf(documents[i]).join(" "));
  const patients = [...groups.values()].map((members) => {
    const own = members.flatMap((i) => targets[i]);
    const language = languageOf(members.map((i) => documents[i].text.slice(0, LANGUAGE_SAMPLE)).join("\n"));
    const shown = own.filter(({ kind }) => kind === "date").map(({ surface }) => habitsShown(surface, language));
    const [order, year] = [commonest(shown.map((each) => each.order)), commonest(shown.map((each) => each.year))];
    return { members, own, language, order, year };
  });
  const usual = commonest(patients.map(({ order }) => order));
  for (const { members, own, language, order: shown, year = COMMON_YEAR } of patients) {
    const order = dateOrder === "auto" ? (shown ?? usual ?? (language === "en" ? "mdy" : "dmy")) : dateOrder;
    const disguise = new SurrogateGenerator(key, scopeOf(documents[members[0]]), own);
    yield { members, surrogate: surrogateOf(disguise, { order, language, year }) };
  }
}

function surrogateOf(disguise: SurrogateGenerator, habits: DateHabits): Surrogate {
  const byKind: Record<Kind, (text: string) => string | undefined> = {
    name: (text) => disguise.name(text),
    date: (text) => shiftDate(text, disguise.days, habits),
    age: groupedAge,
    id: (text) => disguise.code(text),
    phone: (text) => disguise.code(text),
    email: (text) => disguise.address(text, (name) => `${name}@example.org`),
    url: (text) => disguise.address(text, (name) => `https://example.org/${name}`),
    location: (text) => disguise.place(text),
    organisation: (text) => disguise.place(text),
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
