import { compareText, distinct, groupBy, range, tally } from "../../core/collections.ts";
import { ratio } from "../../core/math.ts";
import { type RegistryAgreement, type RegistryScore, scoreAgainstRegistry } from "../../phenotypes/agreement.ts";
import { findingsOf } from "../../phenotypes/findings.ts";
import { resolve } from "../../phenotypes/resolve.ts";
import type { PhenotypeRow } from "../../phenotypes/rows.ts";
import { patientOf } from "../../pipeline/phenotype.ts";
import { Bootstrap, type Statistic } from "../../stats/bootstrap.ts";
import type { Span } from "../../text/spans.ts";
import { unpackPredictions } from "../predictions.ts";
import { type Change, changeOf, type WithInterval, withInterval } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import type { RegistrySetup } from "./setup.ts";
import type { TaggerId } from "./taggers.ts";

const MEASURES = ["agreement", "recovery"] as const;
export type RegistryMeasure = (typeof MEASURES)[number];

export type AgreementRow = { model: TaggerId } & Omit<RegistryAgreement, RegistryMeasure> &
  WithInterval<RegistryMeasure>;

export interface HospitalFindings extends Findings {
  rows: ({ hospital: string } & AgreementRow)[];
  overall: AgreementRow[];
  /** The transformer with masked-LM training, less that without. */
  maskedLm: ({ measure: RegistryMeasure } & Change)[];
}

/** Stands for the hospitals that have too few patients, and for patients who have no hospital. */
const OTHERS = "(others)";
const LEAST_PATIENTS = 5;

/** Spans become values here and not in a job, so that a change to the rules trains and tags nothing again. */
export function planHospitals(setup: RegistrySetup): Plan<HospitalFindings> {
  const { taggers, registry, hospitals, seed } = setup;
  const sizes = tally(hospitals.values());
  const groupOf = ({ patient }: { patient: string }): string => {
    const name = hospitals.get(patient) ?? OTHERS;
    return (sizes.get(name) ?? 0) < LEAST_PATIENTS ? OTHERS : name;
  };
  return {
    jobs: taggers.map(({ predictions }) => predictions),
    reduce(results) {
      const scores = taggers.flatMap(({ model, predictions }) => {
        const found = results.get(predictions);
        if (!found) return [];
        const table = patientRows(setup, unpackPredictions(found));
        const byPatient = scoreAgainstRegistry(table, registry, ({ patient }) => patient).groups;
        return { model, byPatient, ...scoreAgainstRegistry(table, registry, groupOf) };
      });
      const [before, after] = ["transformer", "masked-lm"].map((id) => scores.find(({ model }) => model === id));
      return {
        rows: scores
          .flatMap(({ model, groups }) => groups.map((each) => ({ hospital: each.group, ...rowOf(model, each) })))
          .sort(largestFirst),
        overall: scores.map(({ model, overall }) => rowOf(model, overall)),
        maskedLm: before && after ? pairedChanges(after.byPatient, before.byPatient, seed) : [],
        notes: [`Hospitals with fewer than ${LEAST_PATIENTS} patients are pooled, as ${OTHERS}.`],
      };
    },
    backend: (results) =>
      ["WebAssembly SIMD", ...distinct(taggers.flatMap((each) => results.get(each.predictions)?.taggedBy ?? []))].join(
        "; tagged by ",
      ),
  };
}

function patientRows({ reports }: RegistrySetup, spans: Span[][]): PhenotypeRow[] {
  const findings = reports.map((report, i) => findingsOf(report, spans[i]));
  return [...groupBy(findings, (_, i) => patientOf(reports[i]))].flatMap(([patient, own]) => resolve(patient, own));
}

function rowOf(
  model: TaggerId,
  { patients, known, filled, agreed, agreement, recovery }: RegistryAgreement,
): AgreementRow {
  const shares = { ...withInterval("agreement", agreement), ...withInterval("recovery", recovery) };
  return { model, patients, known, filled, agreed, ...shares };
}

function largestFirst(a: HospitalFindings["rows"][0], b: typeof a): number {
  const last = Number(a.hospital === OTHERS) - Number(b.hospital === OTHERS);
  return last || b.patients - a.patients || compareText(a.hospital, b.hospital);
}

type ByPatient = RegistryScore["groups"];

/** Both lists have the same patients in the same order. */
function pairedChanges(to: ByPatient, from: ByPatient, seed: number): HospitalFindings["maskedLm"] {
  const patients = to.map(({ group }) => group);
  const bootstrap = new Bootstrap(patients, seed);
  const share = (own: ByPatient, measure: RegistryMeasure): Statistic => {
    const counts = own.flatMap(({ agreed, filled, known }) => [agreed, measure === "agreement" ? filled : known]);
    const [agreed, all] = bootstrap.totals(range(own.length), Int32Array.from(counts), 2);
    return (replicate) => ratio(agreed[replicate], all[replicate]);
  };
  return MEASURES.map((measure) => ({ measure, ...changeOf(bootstrap, share(to, measure), share(from, measure)) }));
}
