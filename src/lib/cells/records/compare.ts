import { distinct } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { hyphenated, resolveSettings, type SettingValue } from "../../core/parameters.ts";
import { capitalised, counted, decimal, listed, signed, thousands } from "../../core/wording.ts";
import type { ClaimFindings } from "../../studies/claims.ts";
import type { Row } from "../../studies/study.ts";
import { claimsAcross } from "../../views/claims.ts";
import { escapeXml } from "../../views/escape.ts";
import { listHtml, viewHtml } from "../../views/html.ts";
import { tablesMarkdown } from "../../views/markdown.ts";
import { heading, type Table, type TableCell, table } from "../../views/view.ts";
import { type Cell, type Notebook, settingsOf } from "../cell.ts";
import { type Exhibit, sourceOf } from "../exhibit.ts";
import { type FieldValue, type PairedList, pairFindings, valueIn, WORDING } from "./pairing.ts";
import { judge, type Verification } from "./verdict.ts";

const SIDES = ["a", "b"] as const;
type Sides<T> = { a: T; b: T };

/** One exhibit in two records, A and B. */
export interface Comparison {
  id: string;
  title: string;
  /** Null for a side that lacks the exhibit. */
  sources: Sides<string | null>;
  sameCorpus: boolean;
  /** Set where the corpus and the settings are the same, so that the results should be. */
  agreement?: Verification["verdict"];
  settings: ({ name: string } & Sides<SettingValue>)[];
  /** The labels, types and other keys that only one side has. */
  unshared: ({ field: string } & Sides<FieldValue[]>)[];
  caveats: Sides<string[]>;
  lists: PairedList[];
}

export function compareRuns(notebook: Notebook, a: Exhibit[], b: Exhibit[]): Comparison[] {
  return notebook.cells.flatMap((cell) => {
    const [first, second] = [a, b].map((run) => run.find(({ id }) => id === cell.id));
    return first || second ? compareExhibits(notebook, cell, first, second) : [];
  });
}

function compareExhibits(notebook: Notebook, cell: Cell, a?: Exhibit, b?: Exhibit): Comparison {
  const known = {
    id: cell.id,
    title: `${cell.number}. ${cell.title}`,
    sources: { a: a ? sourceOf(a, false) : null, b: b ? sourceOf(b, false) : null },
  };
  if (!a || !b)
    return { ...known, sameCorpus: false, settings: [], unshared: [], caveats: { a: [], b: [] }, lists: [] };
  const [first, second] = [a, b].map(({ record }) => resolveSettings(notebook.study.parameters, record.settings));
  const settings = ["preset", ...settingsOf(notebook, cell)].flatMap((name) =>
    first[name] === second[name] ? [] : { name: hyphenated(name), a: first[name], b: second[name] },
  );
  const sameCorpus = a.record.corpus === b.record.corpus;
  const lists = pairFindings(a.findings, b.findings);
  return {
    ...known,
    sameCorpus,
    agreement: sameCorpus && !settings.length ? judge(notebook, a, b).verdict : undefined,
    settings,
    unshared: unsharedKeys(lists),
    caveats: { a: without(a.caveats, b.caveats), b: without(b.caveats, a.caveats) },
    lists,
  };
}

function without<T>(items: T[], others: T[]): T[] {
  const excluded = new Set(others);
  return distinct(items.filter((item) => !excluded.has(item)));
}

function unsharedKeys(lists: PairedList[]): Comparison["unshared"] {
  return distinct(lists.flatMap(({ keys }) => keys)).flatMap((field) => {
    const keyed = lists.filter(({ keys }) => keys.includes(field));
    const [a, b] = (["onlyA", "onlyB"] as const).map((side) =>
      keyed.flatMap((list) => [...list[side], ...list.pairs.flat()]).map((row) => valueIn(row, field)),
    );
    const sides = { a: without(a, b), b: without(b, a) };
    return sides.a.length || sides.b.length ? { field, ...sides } : [];
  });
}

/** A key that has a comma or a space is quoted, so that a list of them can be read. */
const named = (value: FieldValue): string => (/[, ]/.test(String(value)) ? `“${value}”` : String(value));

/** What it comes to, in a few words. */
function gist({ sources, agreement, lists }: Comparison): string {
  if (!sources.a || !sources.b) return `only in ${sources.a ? "A" : "B"}`;
  return agreement ?? `${counted(sum(lists.map(({ pairs }) => pairs.length)), "row")} paired`;
}

function notesOf({ sources, sameCorpus, settings, unshared, caveats, lists }: Comparison): string[] {
  if (!sources.a || !sources.b) return [];
  const [onlyA, onlyB] = (["onlyA", "onlyB"] as const).map((side) => sum(lists.map((list) => list[side].length)));
  return [
    sameCorpus
      ? "The corpus is the same."
      : "The corpora differ, so a difference may be the data's and not the method's.",
    settings.length
      ? `Settings that differ: ${settings.map(({ name, a, b }) => `${name} is ${a} in A and ${b} in B`).join("; ")}.`
      : "The settings are the same.",
    ...unshared.flatMap((each) =>
      SIDES.flatMap((side) =>
        each[side].length ? `Only ${side.toUpperCase()} has ${each.field} ${listed(each[side].map(named))}.` : [],
      ),
    ),
    ...(onlyA + onlyB ? [`Rows with no match: ${thousands(onlyA)} of A and ${thousands(onlyB)} of B.`] : []),
    ...SIDES.flatMap((side) => caveats[side].map((caveat) => `Of ${side.toUpperCase()} alone: ${caveat}`)),
  ];
}

function tablesOf({ id, lists }: Comparison): Table[] {
  const paired = lists.filter(({ pairs }) => pairs.length);
  const main = paired.find(({ name }) => name === "rows");
  if (id !== "claims" || !main) return paired.map(pairedTable);
  const columns = ["A", "B"].map((name, side) => {
    const rowsOf = (list: PairedList): Row[] => [
      ...list.pairs.map((pair) => pair[side]),
      ...(side ? list.onlyB : list.onlyA),
    ];
    return {
      name,
      findings: Object.fromEntries(lists.map((list) => [list.name, rowsOf(list)])) as unknown as ClaimFindings,
    };
  });
  const others = paired.filter((list) => list !== main && !WORDING.includes(list.name));
  return [claimsAcross("The claims side by side", columns), ...others.map(pairedTable)];
}

/** F1 comes first, and the ends of intervals are left to the exhibits themselves. */
function pairedTable({ name, keys, values, pairs }: PairedList): Table {
  const shown = values
    .filter((field) => !WORDING.includes(field) && !/(^|_)(low|high)$/.test(field))
    .sort((a, b) => Number(b === "f1") - Number(a === "f1"));
  const rows = pairs.map(([a, b]) => [
    ...keys.map((key) => heading(String(valueIn(a, key) ?? ""))),
    ...shown.map((field) => pairedCell(valueIn(a, field), valueIn(b, field))),
  ]);
  return table(`${capitalised(name)}: A → B, with B less A`, [[...keys.map((key) => heading(key)), ...shown]], rows);
}

function pairedCell(a: FieldValue, b: FieldValue): TableCell {
  const isWhole = Number.isInteger(a ?? 0) && Number.isInteger(b ?? 0);
  const write = (value: FieldValue): string =>
    typeof value === "number" || value === null ? decimal(value, isWhole ? 0 : 3) : String(value);
  if (a === b) return { text: write(a), aside: "=" };
  const aside = typeof a === "number" && typeof b === "number" ? `(${signed(b - a, isWhole ? 0 : 3)})` : undefined;
  return { text: `${write(a)} → ${write(b)}`, aside };
}

function sourcesOf({ sources: { a, b } }: Comparison): string[] {
  return [`A: ${a ?? "not in this record"}.`, `B: ${b ?? "not in this record"}.`];
}

/** A fold for each exhibit, with the claims first and open. */
export function comparisonHtml(comparisons: Comparison[]): string {
  const folds = comparisons
    .toSorted((a, b) => Number(b.id === "claims") - Number(a.id === "claims"))
    .map((each) => {
      const summary = `<summary>${escapeXml(each.title)}: <strong>${escapeXml(gist(each))}</strong></summary>`;
      const notes = `<ul class="notes">${listHtml([...sourcesOf(each), ...notesOf(each)])}</ul>`;
      const tables = viewHtml({ lines: tablesOf(each).map((one) => [one]), remarks: [] });
      return `<details data-compared="${each.id}"${each.id === "claims" ? " open" : ""}>${summary}${each.id === "claims" ? tables + notes : notes + tables}</details>`;
    });
  return folds.join("");
}

export function comparisonMarkdown(comparisons: Comparison[]): string {
  const parts = comparisons.map((each) =>
    tablesMarkdown(tablesOf(each), {
      title: `${each.title}: ${gist(each)}`,
      source: sourcesOf(each).join(" "),
      reading: notesOf(each).join(" "),
      notes: [],
    }),
  );
  return parts.join("\n");
}
