import { distinct } from "../../core/collections.ts";
import { capitalised, counted, decimal, listed, percent, thousands } from "../../core/wording.ts";
import type { AgreementRow, HospitalFindings, RegistryMeasure } from "../../studies/registry/hospitals.ts";
import { changeCell, interval, sideOfChange } from "../estimates.ts";
import { dotFigures } from "../portability/dots.ts";
import { paragraph, ranked } from "../reading.ts";
import { type CellRow, heading, table, type View } from "../view.ts";

const NAMES = { crf: "CRF", transformer: "Transformer", "masked-lm": "+ masked-LM" };
const PHRASES = {
  crf: "the CRF",
  transformer: "the transformer",
  "masked-lm": "the transformer with masked-LM training",
};
const MEASURES: RegistryMeasure[] = ["agreement", "recovery"];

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

export function hospitalsView({ rows, overall, maskedLm }: HospitalFindings): View {
  const nOf = {
    agreement: ({ hospital }: (typeof rows)[0]): string => filledOf(rows.filter((row) => row.hospital === hospital)),
    recovery: sizeOf,
  };
  const charts = MEASURES.map((name) => ({
    title: `${capitalised(name)} by hospital`,
    dots: rows.map((row) => ({
      group: `${row.hospital}: ${nOf[name](row)}`,
      series: NAMES[row.model],
      ...{ value: row[name], low: row[`${name}_low`], high: row[`${name}_high`] },
    })),
  }));
  const head = [heading("Model"), "Agreement", "Recovery", "Filled", "Agreed"];
  const effect = maskedLm.length
    ? [[heading("Effect of masked-LM"), ...maskedLm.map((row) => changeCell(row)), "", ""]]
    : [];
  return {
    lines: rows.length
      ? [
          [table(`All hospitals: ${sizeOf(overall[0])}`, [head], overall.map(line), effect)],
          dotFigures(charts, "none filled"),
        ]
      : [],
    remarks: [SCORING],
  };
}

export function hospitalsReading({ rows, overall, maskedLm }: HospitalFindings): string {
  const [best, ...rest] = ranked(overall, ({ recovery }) => recovery);
  if (!best?.filled) return "";
  const own = rows.filter(({ model, hospital }) => model === best.model && hospital !== "(others)");
  const sites = ranked(own, ({ recovery }) => recovery);
  const [top, bottom] = [sites[0], sites[sites.length - 1]];
  const effects = maskedLm.map(
    (row) => `${["lowers", "does not clearly change", "raises"][sideOfChange(row) + 1]} ${row.measure}`,
  );
  return paragraph(
    `${capitalised(PHRASES[best.model])} recovers ${percent(best.value, 0)} of the registry's values, and ` +
      `${percent(best.agreement, 0)} of those that it fills agree.`,
    rest.length &&
      `Recovery is ${listed(rest.map(({ model, value }) => `${percent(value, 0)} for ${PHRASES[model]}`))}.`,
    maskedLm.length &&
      `In this run, masked-LM training ${maskedLm.some(sideOfChange) ? listed(effects) : "makes no clear difference"}.`,
    sites.length > 1 &&
      `Among hospitals, ${PHRASES[best.model]} recovers from ${percent(bottom.value, 0)} (${bottom.hospital}) to ` +
        `${percent(top.value, 0)} (${top.hospital}).`,
  );
}
