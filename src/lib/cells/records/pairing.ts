import { distinct, groupBy } from "../../core/collections.ts";
import type { Findings, Row } from "../../studies/study.ts";
import { listsOf } from "../exhibit.ts";

export type FieldValue = Row[string];

/** The rows of one list in two exhibits, matched by their keys. */
export interface PairedList {
  name: string;
  /** The fields that say what a row is about, such as type and label. */
  keys: string[];
  /** The other fields. */
  values: string[];
  pairs: [a: Row, b: Row][];
  onlyA: Row[];
  onlyB: Row[];
}

/** The fields and lists that are our wording, and no result. */
export const WORDING = ["claim", "statistic", "marks"];
/** Text that is a result, and so never a key. */
const TEXT_VALUES = [...WORDING, "verdict", "before"];

export function valueIn(row: Row, field: string): FieldValue {
  return Object.hasOwn(row, field) ? row[field] : null;
}

export function pairFindings(a: Findings, b: Findings): PairedList[] {
  const [listsA, listsB] = [new Map(listsOf(a)), new Map(listsOf(b))];
  return distinct([...listsA.keys(), ...listsB.keys()]).map((name) =>
    pairRows(name, listsA.get(name) ?? [], listsB.get(name) ?? []),
  );
}

function pairRows(name: string, a: Row[], b: Row[]): PairedList {
  const fields = distinct([...a, ...b].flatMap(Object.keys));
  const keys = keysOf(fields, [a, b]);
  const waiting = groupBy(b, (row) => identity(row, keys));
  const [pairs, onlyA]: [PairedList["pairs"], Row[]] = [[], []];
  for (const row of a) {
    const other = waiting.get(identity(row, keys))?.shift();
    if (other) pairs.push([row, other]);
    else onlyA.push(row);
  }
  const values = fields.filter((field) => !keys.includes(field));
  return { name, keys, values, pairs, onlyA, onlyB: [...waiting.values()].flat() };
}

function identity(row: Row, keys: string[]): string {
  return JSON.stringify(keys.map((key) => valueIn(row, key)));
}

/** The text columns that rows start with, and then as many others, text before numbers, as it takes to tell rows apart. */
export function keysOf(fields: string[], sides: Row[][]): string[] {
  const all = sides.flat();
  const isText = (field: string): boolean =>
    !TEXT_VALUES.includes(field) && all.some((row) => typeof valueIn(row, field) === "string");
  const end = fields.findIndex((field) => !isText(field));
  const keys = end < 0 ? [...fields] : fields.slice(0, end);
  const others = fields.slice(keys.length).filter((field) => !TEXT_VALUES.includes(field));
  const count = (some: string[]): number =>
    sides.reduce((total, rows) => total + new Set(rows.map((row) => identity(row, some))).size, 0);
  let known = count(keys);
  for (const field of [...others.filter(isText), ...others.filter((each) => !isText(each))]) {
    if (known === all.length) break;
    const more = count([...keys, field]);
    if (more > known) keys.push(field);
    known = more;
  }
  return fields.filter((field) => keys.includes(field));
}

/** Names a row: "type MA, label DATE". */
export function describeRow({ name, keys }: PairedList, row: Row): string {
  const parts = keys.map((key) => `${key} ${valueIn(row, key)}`);
  return [...(name === "rows" && parts.length ? [] : [name]), ...parts].join(", ");
}
