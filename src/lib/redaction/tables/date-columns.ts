import type { Warning } from "../../core/errors.ts";
import { counted, listed, quoted } from "../../core/wording.ts";
import { isMissing } from "../../corpus/formats/tables/delimited.ts";
import { OLDEST_KEPT } from "../ages.ts";
import { type DateHabits, readingsOf, shiftDate, yearOf } from "../dates.ts";
import { EARLIEST_YEAR, type RedactOptions } from "../options.ts";
import { SurrogateGenerator } from "../surrogate-generator.ts";
import { languageOf } from "../words.ts";
import { dateReader, isBirthHeading } from "./date-cells.ts";
import type { ColumnOutcome } from "./outcome.ts";
import type { Orders, Survey } from "./survey.ts";

type Order = DateHabits["order"];

interface DateColumn {
  column: number;
  name: string;
  read: ReturnType<typeof dateReader>;
  isBirth: boolean;
  order?: Order;
}

/** For a date that gives no year. */
const COMMON_YEAR = 2003;

/** Moves a table's date columns by each patient's shift, or under Safe Harbor cuts them to the year. */
export class DateColumns {
  /** For the notes. Where the whole table shows one order, a batch that shows none must not guess the other. */
  readonly order?: Order;
  private readonly columns: DateColumn[];
  private readonly habits: DateHabits;
  private readonly options: RedactOptions & { key: string };
  private readonly emptied = { unreadable: 0, old: 0 };
  private readonly guessed = new Set<string>();

  constructor(planned: readonly ColumnOutcome[], survey: Survey, options: RedactOptions & { key: string }) {
    const given = options.dateOrder === "auto" ? undefined : options.dateOrder;
    const surveyed = (wanted: string): Survey["columns"] =>
      survey.columns.filter((_, i) => planned[i].treatment === wanted);
    const shownBy = (...wanted: string[]): Order | undefined =>
      only(new Set(wanted.flatMap(surveyed).flatMap(({ orders }) => [...orders])));
    const notes = surveyed("text");
    const language = languageOf(notes.flatMap(({ examples }) => examples).join("\n"));
    this.options = options;
    this.order = given ?? shownBy("text", "date");
    this.habits = { order: language === "en" ? "mdy" : "dmy", language, year: COMMON_YEAR };
    this.columns = planned.flatMap(({ name, treatment }, column) => {
      const order = given ?? only(survey.columns[column].orders) ?? shownBy("date") ?? shownBy("text");
      return treatment === "date" ? { column, name, read: dateReader(name), isBirth: isBirthHeading(name), order } : [];
    });
  }

  /** The new cells of one row, by column. A date that cannot be changed safely leaves its cell empty. */
  rewrite(cells: readonly string[], patient: readonly string[]): Map<number, string> {
    const { key, safeHarbor, thisYear = EARLIEST_YEAR } = this.options;
    const dates = this.columns.flatMap((each) => {
      const cell = isMissing(cells[each.column]) ? undefined : each.read(cells[each.column]);
      return isMissing(cells[each.column]) ? [] : { ...each, cell, year: cell && yearOf(cell.date) };
    });
    const latest = Math.max(0, ...dates.map(({ isBirth, year = 0 }) => (isBirth ? 0 : year)));
    const days = dates.length && !safeHarbor ? new SurrogateGenerator(key, patient, []).days : 0;
    const rewritten = dates.map(({ column, name, cell, year: read, isBirth, order }): [number, string] => {
      if (!cell) return this.empty(column, "unreadable");
      // Two digits that lie ahead, or after the patient's other dates, mean the century before.
      const isEarlier = read && read >= 2000 && !/\d{4}/.test(cell.date) && read > (isBirth ? latest : thisYear + 1);
      const year = isEarlier ? read - 100 : read;
      if (year && Math.max(thisYear, isBirth ? latest : 0) - year - Math.floor(days / 365) > OLDEST_KEPT) {
        return this.empty(column, "old");
      }
      if (safeHarbor)
        return year && /\d{4}|\d\D+\d+\D+\d/.test(cell.date) ? [column, `${year}`] : this.empty(column, "unreadable");
      if (!order && !this.guessed.has(name) && isAmbiguous(cell.date)) this.guessed.add(name);
      const shifted = shiftDate(cell.date, days, { ...this.habits, ...(order && { order }) });
      return shifted && shifted !== cell.date ? [column, cell.write(shifted)] : this.empty(column, "unreadable");
    });
    return new Map(rewritten);
  }

  /** Of the rows so far. */
  warnings(): Warning[] {
    const { unreadable, old } = this.emptied;
    const first = this.habits.order === "mdy" ? "month" : "day";
    const all: [unknown, string, string][] = [
      [
        unreadable,
        "unreadable-date",
        `In the date columns, ${counted(unreadable, "cell")} held no readable date and had to be left empty.`,
      ],
      [
        old,
        "old-date",
        `In the date columns, ${counted(old, "cell")} could show an age over ${OLDEST_KEPT} and had to be left empty.`,
      ],
      [
        this.guessed.size,
        "date-order",
        `Nothing shows whether the day or the month comes first in ${listed([...this.guessed].map(quoted))}, so the ${first} was taken to. Give the order of dates if that is wrong.`,
      ],
    ];
    return all.flatMap(([applies, code, message]) => (applies ? { code, message } : []));
  }

  private empty(column: number, reason: keyof DateColumns["emptied"]): [number, string] {
    this.emptied[reason]++;
    return [column, ""];
  }
}

function only(orders: Orders): Order | undefined {
  return orders.size === 1 ? [...orders][0] : undefined;
}

function isAmbiguous(date: string): boolean {
  const [dayFirst, monthFirst] = /^\d{4}\D/.test(date) ? [] : readingsOf(date);
  return dayFirst?.month !== monthFirst?.month;
}
