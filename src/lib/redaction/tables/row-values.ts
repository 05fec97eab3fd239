import { getOrCreate } from "../../core/collections.ts";
import { capitalised } from "../../core/wording.ts";
import type { Corpus, Document } from "../../corpus/corpus.ts";
import { isMissing } from "../../corpus/formats/tables/delimited.ts";
import { coveredBy } from "../../text/entities.ts";
import { kindOf } from "../kinds.ts";
import { MentionFinder } from "../mentions.ts";
import type { FoundSpan, MentionOptions } from "../options.ts";
import { byPatient } from "../targets.ts";
import { folded, foldedWords, isNameFiller, startsWithUnit, WORD } from "../words.ts";
import { dateReader, isBirthHeading } from "./date-cells.ts";
import { spellingsOfDate } from "./date-spellings.ts";
import { labeller, type RowLabel } from "./headings.ts";
import { plainId } from "./id-cells.ts";
import { NOT_IDENTIFYING, ORDINARY_NAMES } from "./ordinary-names.ts";

export interface RowDocument extends Document {
  /** The other cells of its row, with their headings. */
  cells?: (readonly [heading: string, cell: string])[];
}

type Readers = { label: ReturnType<typeof labeller>; date: ReturnType<typeof dateReader>; isBirth: boolean };

const LONGEST_CELL = 200;
const WIDEST_NUMBER = 12;
const MOST_NAME_WORDS = 8;
/** As in "O. Voss" and "Orla M. Voss". */
const INITIAL = /(?<![\p{L}\p{N}./])\p{Lu}\.? $/u;

/** The documents, with the cells that lay beside them in a table or a JSON record. */
export function withCells(documents: readonly Document[], { origins }: Pick<Corpus, "origins">): RowDocument[] {
  return documents.map((document) => {
    const fields = origins?.get(document.id)?.fields;
    return fields ? { ...document, cells: Object.entries(fields) } : document;
  });
}

/** Adds a span wherever a patient's notes repeat an identifier from any of that patient's rows. */
export function withRowValues(documents: readonly RowDocument[], { isOrdinary }: MentionOptions): readonly Document[] {
  if (!documents.some(({ cells }) => cells)) return documents;
  const columns = new Map<string, Readers>();
  const readersOf = (heading: string): Readers =>
    getOrCreate(columns, heading, () => {
      return { label: labeller(heading), date: dateReader(heading), isBirth: isBirthHeading(heading) };
    });
  return [
    ...byPatient(documents, (own: RowDocument[]) => {
      const values = new RowValues(isOrdinary);
      const cells = new Map(own.flatMap((each) => each.cells ?? []).map((pair) => [pair.join("\n"), pair]));
      for (const [heading, cell] of cells.values()) {
        if (cell.length <= LONGEST_CELL && !isMissing(cell)) values.add(cell.trim(), readersOf(heading));
      }
      return own.map((document) => ({ ...document, spans: [...document.spans, ...values.find(document)] }));
    }),
  ];
}

/** One patient's. */
class RowValues {
  private readonly finder: MentionFinder;
  private readonly names: string[] = [];
  private readonly isOrdinary: MentionOptions["isOrdinary"];

  constructor(isOrdinary: MentionOptions["isOrdinary"]) {
    this.finder = new MentionFinder(isOrdinary);
    this.isOrdinary = isOrdinary;
  }

  add(cell: string, readers: Readers): void {
    const { date } = readers.date(cell) ?? {};
    if (date) {
      this.seek("DATE", date);
      if (readers.isBirth) for (const spelling of spellingsOfDate(date)) this.seekWhole("DATE", spelling);
      return;
    }
    const value = plainId(cell) ?? "";
    const label = readers.label(value);
    if (label === "NAME") this.addName(value);
    else if (label === "LOCATION" || label === "FACILITY") this.addPlace(label, value);
    else if (label) for (const code of value.split(/[,;|]/)) this.addCode(label, code);
  }

  find({ text, spans }: Document): FoundSpan[] {
    const covered = coveredBy(spans, text.length);
    const found = this.finder.find(text, covered).filter(({ start, end, label }) => {
      const isQuantity = /^\d{1,6}$/.test(text.slice(start, end)) && startsWithUnit(text.slice(end, end + 8));
      return label === "NAME" || !isQuantity;
    });
    return found.map((span) => {
      const [initial = ""] =
        (span.label === "NAME" && INITIAL.exec(text.slice(Math.max(0, span.start - 4), span.start))) || [];
      const isOwn = /\./.test(initial) || !/[AI]/.test(initial);
      const fits = initial && isOwn && this.names.some((name) => name.startsWith(folded(initial)));
      return fits ? { ...span, start: span.start - initial.length } : span;
    });
  }

  /** Each word in any case, or with a capital if it is an ordinary word too; and any two side by side in any case. */
  private addName(name: string): void {
    const words = (name.match(WORD) ?? []).filter((word) => /\p{L}/u.test(word) && !NOT_IDENTIFYING.has(folded(word)));
    for (const word of words.filter((each) => words.length === 1 || !isNameFiller(each))) {
      const key = folded(word);
      if (this.names.includes(key)) continue;
      const isOrdinary = key.length < 3 || ORDINARY_NAMES.has(key) || isNameFiller(key);
      this.seek("NAME", isOrdinary ? capitalised(key) : key);
      for (const other of this.names.slice(0, MOST_NAME_WORDS)) {
        if (Math.min(key.length, other.length) < 2) continue;
        for (const pair of [`${key} ${other}`, `${other} ${key}`]) this.seekWhole("NAME", pair);
      }
      this.names.push(key);
    }
    if (words.length > 2) this.seekWhole("NAME", words.join(" "));
  }

  private addPlace(label: RowLabel, place: string): void {
    if (foldedWords(place).every((word) => NOT_IDENTIFYING.has(word))) return;
    const written = place.toLowerCase().replace(WORD, capitalised);
    if (label === "FACILITY" && /\s/.test(place)) this.seekWhole(label, written);
    else for (const part of written.split(/[,;\n]/)) this.seek(label, part.trim());
    // "12 Elm St" is "12 Elm Street" in a note, and a town may be typed in small letters.
    const [, street] = /^(\d+\w? +(?:[NSEW]\.? )?\p{L}{2,})/u.exec(written) ?? [];
    if (street) this.seekWhole(label, street);
    else if (/^\p{L}{5,}$/u.test(place) && !ORDINARY_NAMES.has(folded(place)) && !this.isOrdinary?.(place))
      this.seekWhole(label, folded(place));
    if (/^\d+$/.test(place)) this.addCode(label, place);
  }

  private addCode(label: RowLabel, code: string): void {
    this.seek(label, code);
    const [, number] = /^\D*0*(\d{4,})$/.exec(code) ?? [];
    // One system puts zeros before a number, and another drops them.
    for (let zeros = ""; number && (zeros + number).length <= WIDEST_NUMBER; zeros += "0")
      this.seekWhole(label, zeros + number);
  }

  private seek(label: string, surface: string, kind = kindOf(label)): void {
    this.finder.seek({ start: 0, end: surface.length, label, kind, surface });
  }

  /** As an email address is sought: in any case and punctuation, and no part by itself. */
  private seekWhole(label: string, surface: string): void {
    this.seek(label, surface, "email");
  }
}
