import { distinct } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import {
  MODEL_FAMILIES,
  type ModelFamily,
  type TestSet,
  VARIANTS,
  type VariantId,
} from "../../studies/portability/models.ts";
import type { Pair } from "../../studies/portability/published.ts";
import { MACRO, MICRO } from "../../studies/rows.ts";
import { type CellRow, type Context, heading, type Table, type TableCell, table } from "../view.ts";

/** The synthetic sites go by their letters, and a reader's by their roles. */
export function siteNames({ synthetic, settings }: Context): Record<TestSet, string> {
  const letters = settings.swap ? ["Site B", "Site A"] : ["Site A", "Site B"];
  const [source, target] = synthetic ? letters : ["Source", "Target"];
  return { source, target, permuted: "Swapped" };
}

/** The same, within a sentence. */
export function sitePhrases(context: Context): Record<"source" | "target", string> {
  const phrase = (name: string): string =>
    context.synthetic ? name.replace("Site", "site") : `the ${name.toLowerCase()}`;
  const { source, target } = siteNames(context);
  return { source: phrase(source), target: phrase(target) };
}

export const familyPhrase = (family: ModelFamily): string =>
  `the ${MODEL_FAMILIES[family].replace("Transformer", "transformer")}`;

/** Heads the hollow rows of a dot plot. */
export const PAPERS_OWN = "In the paper, with its own hospitals and models";

const DETAILS: Record<VariantId, string> = {
  "crf-glove": "GloVe vectors",
  "crf-skipgram": "skip-gram vectors",
  "crf-m4": "word features",
  "bilstm-glove": "GloVe vectors",
  "bilstm-skipgram": "skip-gram vectors",
  "bert-general": "general",
  "bert-clinical": "clinical",
  "bert-frequent": "frequent words added",
  "bert-terms": "terms added",
};

/** A model as the pictures name it. */
export function ourModel(id: VariantId): { name: string; detail: string } {
  return { name: MODEL_FAMILIES[VARIANTS[id].family], detail: DETAILS[id] };
}

/** The same of the paper's "CRF, GloVe", "BlueBERT" or "CancerBERT 397". */
export function papersModel(model: string): { name: string; detail?: string } {
  const [name, detail] = model.split(/,? /);
  return { name, detail: detail && `${detail} ${Number(detail) ? "words added" : "vectors"}` };
}

export const twoDecimals = (value: number | null): string => decimal(value, 2);

export const isStrictMicro = (row: { label: string; match: string }): boolean =>
  row.label === MICRO && row.match === "strict";

const NAMES = new Map([
  ["hormone_receptor_type", "Receptor type"],
  ["hormone_receptor_status", "Receptor status"],
  ["tumor_size", "Tumor size"],
  ["tumor_site", "Tumor site"],
  ["cancer_grade", "Grade"],
  ["cancer_laterality", "Laterality"],
  ["cancer_stage", "Stage"],
  ["histological_type", "Histology"],
  [MACRO, "Macro"],
  [MICRO, "Micro"],
]);

export function labelName(label: string): string {
  return NAMES.get(label) ?? label;
}

const isAverage = (label: string): boolean => label === MACRO || label === MICRO;

/** With one label, both averages would only repeat its score. */
export const hasSeveralLabels = (rows: { label: string }[]): boolean =>
  distinct(rows.flatMap(({ label }) => (isAverage(label) ? [] : label))).length > 1;

/** A line for each label that the rows have, and beneath a rule for each average. */
export function labelTable(
  title: string,
  head: CellRow[],
  rows: { label: string }[],
  cellsOf: (label: string) => CellRow,
): Table {
  const labels = distinct(rows.map(({ label }) => label));
  const lines = (some: string[]): CellRow[] => some.map((label) => [heading(labelName(label)), ...cellsOf(label)]);
  const averages = hasSeveralLabels(rows) ? [lines(labels.filter(isAverage))] : [];
  return table(title, head, lines(labels.filter((label) => !isAverage(label))), ...averages);
}

/** Ends a title. Other data are named by the exhibit's source. */
export const dataMark = ({ synthetic }: Context): string => (synthetic ? ", synthetic" : "");

type PairOptions = Partial<TableCell> & { stars?: Pair<boolean>; format?: typeof decimal };

/** A strict value with the lenient one beside it in brackets, each with its star. */
export function pairCell(values: Pair<number | null>, { stars, format = decimal, ...more }: PairOptions): TableCell {
  const [strict, lenient] = values.map((value, i) => `${format(value)}${stars?.[i] ? "*" : ""}`);
  return { text: strict, aside: values[0] === null ? undefined : `(${lenient})`, ...more };
}
