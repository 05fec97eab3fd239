import { distinct, groupBy } from "../../core/collections.ts";
import { capitalised, counted, decimal, listed, percent, thousands } from "../../core/wording.ts";
import type { AgreementRow, HospitalFindings, RegistryMeasure } from "../../studies/registry/hospitals.ts";
import { dotPlot, HALF } from "../dots.ts";
import type { Dot } from "../dots-chart.ts";
import { endsOf } from "../dots-layout.ts";
import { changeCell, interval, sideOfChange } from "../estimates.ts";
import { fromTo } from "../portability/comparisons.ts";
import { PLAIN } from "../portability/marks.ts";
import { paragraph, ranked } from "../reading.ts";
import { type CellRow, type Figure, figure, heading, table, type View } from "../view.ts";

const NAMES = { crf: "CRF", transformer: "Transformer", "masked-lm": "Adapted transformer" };
const PHRASES = {
  crf: "the CRF",
  transformer: "the transformer",
  "masked-lm": "the adapted transformer",
};
const MEASURES: RegistryMeasure[] = ["agreement", "recovery"];

const MEANINGS = { recovery: "registry values that a model gets right", agreement: "a model's answers that match" };

const MODELS =
  "Rules turn each model's spans into side, histology, three receptors, T and N. The adapted transformer follows CancerBERT's " +
  "recipe: it first gains new words and practises filling in hidden ones (masked-LM training) on reports of other patients.";

const SCORING =
  "Agreement is the share of a model's filled values that match the registry, and recovery the share of the registry's values " +
  "that it matches. Their 95% intervals are Wilson's, widened where a patient's values fail together. Those of the effect of " +
  "masked-LM training are from a paired bootstrap of patients. None allows for the luck of training.";

export const METHODS = [
  "A CRF and a transformer tagged each report, and fixed rules turned the spans into each patient's values.",
  SCORING,
];

const sizeOf = ({ patients, known }: AgreementRow): string =>
  `${counted(patients, "patient")}, ${counted(known, "value")}`;

/** Agreement is of the values that were filled, and each model fills its own number of them. */
function filledOf(rows: AgreementRow[]): string {
  const filled = rows.map((row) => row.filled);
  const ends = distinct([Math.min(...filled), Math.max(...filled)]).map(thousands);
  return `${counted(rows[0].patients, "patient")}, ${ends.join(" to ")} filled`;
}

function line(row: AgreementRow): CellRow {
  const shares = MEASURES.map((name) => ({
    text: decimal(row[name]),
    aside: interval(row[`${name}_low`], row[`${name}_high`]),
  }));
  return [heading(NAMES[row.model]), ...shares, thousands(row.filled), thousands(row.agreed)];
}

const dotOf = (row: AgreementRow, measure: RegistryMeasure): Dot => ({
  value: row[measure],
  low: row[`${measure}_low`],
  high: row[`${measure}_high`],
});

const whole = (share: number): string => percent(share, 0);
const SHARES = { format: whole, tickFormat: whole, marks: [PLAIN], absent: "none filled" };

/** The model whose hospitals are shown first. */
const leaderOf = (overall: AgreementRow[]): AgreementRow | undefined => ranked(overall, ({ recovery }) => recovery)[0];

function openingFigures({ rows, overall }: HospitalFindings): Figure[] {
  const { model } = leaderOf(overall) ?? overall[0];
  const hospitals = rows.filter((row) => row.model === model).sort((a, b) => (b.recovery ?? 0) - (a.recovery ?? 0));
  const [all, each] = [`All hospitals: ${sizeOf(overall[0])}`, `${capitalised(PHRASES[model])}, by hospital`];
  const charts = MEASURES.toReversed().map((measure) => ({
    title: `${capitalised(measure)}: ${MEANINGS[measure]}`,
    rows: [
      ...overall.map((row) => ({ group: all, name: NAMES[row.model], dots: [dotOf(row, measure)] })),
      ...hospitals.map((row) => ({ group: each, name: row.hospital, dots: [dotOf(row, measure)] })),
    ],
  }));
  const also = charts.flatMap((chart) => endsOf(chart.rows));
  return charts.map((chart) => figure("", dotPlot({ ...chart, ...SHARES, also }, HALF)));
}

function measureFigure(rows: HospitalFindings["rows"], measure: RegistryMeasure): Figure {
  const hospitals = [...groupBy(rows, ({ hospital }) => hospital)].flatMap(([hospital, own]) => {
    const group = `${hospital}: ${measure === "agreement" ? filledOf(own) : sizeOf(own[0])}`;
    return own.map((row) => ({ group, name: NAMES[row.model], dots: [dotOf(row, measure)] }));
  });
  return figure("", dotPlot({ title: `${capitalised(measure)} by hospital`, rows: hospitals, ...SHARES }, HALF));
}

export function hospitalsView(findings: HospitalFindings): View {
  const { rows, overall, maskedLm } = findings;
  const remarks = [MODELS, SCORING];
  if (!rows.length) return { lines: [], remarks };
  const head = [heading("Model"), "Agreement", "Recovery", "Filled", "Agreed"];
  const effect = maskedLm.length
    ? [[heading("Effect of masked-LM"), ...maskedLm.map((row) => changeCell(row)), "", ""]]
    : [];
  return {
    opening: [openingFigures(findings)],
    lines: [
      [table(`All hospitals: ${sizeOf(overall[0])}`, [head], overall.map(line), effect)],
      MEASURES.map((measure) => measureFigure(rows, measure)),
    ],
    remarks,
  };
}

export function hospitalsFinding({ overall }: HospitalFindings): string {
  if (!overall.length) return "";
  const filling = overall.filter(({ filled }) => filled);
  if (!filling.length) return "No model finds a value to check against the registry";
  const range = (shares: (number | null)[]): string =>
    `${fromTo(
      shares.map((share) => 100 * Number(share)),
      0,
    )}%`;
  const [agreement, recovery] = [filling.map((row) => row.agreement), overall.map((row) => row.recovery)].map(range);
  return `Models recover ${recovery} of registry values; ${agreement} of their answers match`;
}

export function hospitalsReading({ rows, overall, maskedLm }: HospitalFindings): string {
  const best = leaderOf(overall);
  if (!best?.filled) return "";
  const own = rows.filter(({ model, hospital }) => model === best.model && hospital !== "(others)");
  const sites = ranked(own, ({ recovery }) => recovery);
  const [top, bottom] = [sites[0], sites[sites.length - 1]];
  const effects = maskedLm.map(
    (row) => `${["lowers", "does not clearly change", "raises"][sideOfChange(row) + 1]} ${row.measure}`,
  );
  return paragraph(
    maskedLm.length &&
      `In this run, masked-LM training ${maskedLm.some(sideOfChange) ? listed(effects) : "makes no clear difference"}.`,
    sites.length > 1 &&
      `Among hospitals, ${PHRASES[best.model]} recovers from ${percent(bottom.value, 0)} (${bottom.hospital}) to ` +
        `${percent(top.value, 0)} (${top.hospital}).`,
  );
}
