import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { zipf } from "../grammar.ts";
import { FULL_DATE_FORMATS } from "../identity/dates.ts";
import { drawPerson, type NameStyle, type Person } from "../identity/names.ts";
import { drawHospital, drawPlace, type Hospital } from "../identity/places.ts";

export const REPORT_COUNTS = { IR: 273, MA: 167, MRI: 1010, NM: 655, US: 644, CT: 2741, XR: 4749 } as const;
export type ReportType = keyof typeof REPORT_COUNTS;
export const REPORT_TYPES = Object.keys(REPORT_COUNTS) as ReportType[];

/** A hospital of the health system, with the habits of its reporting software. */
export interface ReportingHospital extends Hospital {
  /** Which header and signature it prints, before and from `upgradeYear`. */
  layouts: [number, number];
  upgradeYear: number;
  dateFormat: string;
  nameStyle: NameStyle;
  /** Where its software breaks lines; 0 for nowhere. */
  width: number;
}

export interface Author {
  person: Person;
  degree: string;
  /** Decides which wording the author favours wherever there is a choice. */
  salt: number;
  /** How often the favourite is used without a second thought. */
  loyalty: number;
  dateFormat: string;
  /** Lists findings under organ headings, rather than in prose. */
  structured: boolean;
  capitalHeadings: boolean;
  capitalImpression: boolean;
  /** How often an optional normal finding is spelt out. */
  thoroughness: number;
  /** How often two short statements are run into one sentence. */
  joining: number;
  typing: number;
  dictation: number;
}

interface Institution {
  sites: ReportingHospital[];
  outside: Hospital[];
  authors: Record<ReportType, Author[]>;
  /** Each year's trainees, by calendar year modulo their number. */
  residents: Person[][];
  oncologists: Person[];
  clinicians: Person[];
  technologists: Person[];
}

const READERS: Record<ReportType, number> = { IR: 9, MA: 7, MRI: 16, NM: 8, US: 14, CT: 28, XR: 40 };
const SITE_NAMES = [
  ["Larkmere University Hospital", "LUH", "Larkmere"],
  ["Ostergaard Cancer Institute", "Ostergaard", "Larkmere"],
  ["Calderbury County General Hospital", "Calderbury General", "Calderbury"],
  ["St. Maelis Medical Center", "St. Maelis", "East Fallowfield"],
  ["Wexlford Memorial Hospital", "WMH", "Wexlford"],
  ["Sedgemont Regional Medical Center", "Sedgemont", "Sedgemont"],
  ["Tarnwick Valley Hospital", "TVH", "Port Rookhaven"],
];
const NAME_STYLES: NameStyle[] = ["LAST, FIRST M", "First Last", "Last, First", "First M. Last"];

function drawAuthor(random: Random): Author {
  return {
    person: drawPerson(random),
    degree: zipf(random, ["MD", "M.D.", "DO", "MD, PhD", "MBBS"], 1.5),
    salt: random.uint32(),
    loyalty: 0.1 + 0.4 * random.next(),
    dateFormat: zipf(random, FULL_DATE_FORMATS, 1.1),
    structured: random.chance(0.4),
    capitalHeadings: random.chance(0.75),
    capitalImpression: random.chance(0.12),
    thoroughness: 0.05 + 0.25 * random.next(),
    joining: 0.15 + 0.5 * random.next(),
    typing: random.chance(0.4) ? 0.004 * random.next() : 0,
    dictation: 0.012 * random.next(),
  };
}

function drawSite(random: Random, index: number): ReportingHospital {
  const [name, short, town] = SITE_NAMES[index];
  return {
    name,
    short,
    place: { ...drawPlace(random, true), town },
    layouts: [index % 6, (index + 3) % 6],
    upgradeYear: random.between(2013, 2016),
    dateFormat: FULL_DATE_FORMATS[[1, 0, 4, 5, 8, 2, 7][index]],
    nameStyle: NAME_STYLES[index % NAME_STYLES.length],
    width: [0, 80, 0, 72, 0, 100, 65][index],
  };
}

function build(): Institution {
  const random = new Random("health system");
  const people = (count: number): Person[] => range(count).map(() => drawPerson(random));
  const authorsOf = (type: ReportType): Author[] => range(READERS[type]).map(() => drawAuthor(random));
  const authors = Object.fromEntries(REPORT_TYPES.map((type) => [type, authorsOf(type)])) as Institution["authors"];
  // Those who read CT also take their turn at radiographs.
  authors.XR = random.shuffled([...authors.XR, ...authors.CT]);
  return {
    sites: range(SITE_NAMES.length).map((index) => drawSite(random, index)),
    outside: range(240).map(() => drawHospital(random)),
    authors,
    residents: range(9).map(() => people(24)),
    oncologists: people(40),
    clinicians: people(4000),
    technologists: people(300),
  };
}

let built: Institution | undefined;

/** The one health system. It does not depend on the seed, so every pool suits every labelled corpus. */
export function institution(): Institution {
  built ??= build();
  return built;
}
