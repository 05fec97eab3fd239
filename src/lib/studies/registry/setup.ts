import { compareText } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import { SEED, type SettingsOf } from "../../core/parameters.ts";
import { counted } from "../../core/wording.ts";
import type { Corpus, Document } from "../../corpus/corpus.ts";
import { fold } from "../../corpus/formats/names.ts";
import { DEFAULT_ENCODER } from "../../models/transformer/catalogue.ts";
import { looseId } from "../../phenotypes/agreement.ts";
import type { Registry, RegistryRecord } from "../../phenotypes/registry.ts";
import { patientOf } from "../../pipeline/phenotype.ts";
import { offeredSource } from "../encoders.ts";
import { notesOf, PRESET, type Setup, type Study, type StudyInputs } from "../study.ts";
import { describeTaggers, planTaggers, type TaggerJob } from "./taggers.ts";

const PARAMETERS = { preset: PRESET, seed: SEED };

export interface RegistrySetup extends Setup {
  seed: number;
  /** Those of the registry's patients. */
  reports: Document[];
  registry: Registry;
  /** By patient, where it is known. */
  hospitals: Map<string, string>;
  taggers: TaggerJob[];
}

export const registryStudy: Study<typeof PARAMETERS, RegistrySetup> = {
  id: "registry",
  title: "Agreement with a cancer registry, by hospital",
  corpora: [{ id: "reports", label: "Reports with a patient and a hospital", default: "@tcga-pathology" }],
  registry: {
    id: "registry",
    label: "a table of the patients' true values",
    default: "@tcga-pathology/breast-registry.csv",
  },
  vectors: [],
  encoders: [{ id: "encoder", label: "The pretrained encoder" }],
  parameters: PARAMETERS,
  prepare,
};

async function prepare(inputs: StudyInputs, { preset, seed }: SettingsOf<typeof PARAMETERS>): Promise<RegistrySetup> {
  const { documents, unlabelled, origins } = inputs.corpora.reports as Corpus;
  const registry = inputs.registry as Registry;
  const records = new Map(registry.records.map((record) => [looseId(record.patient), record]));
  const recordOf = (report: Document): RegistryRecord | undefined => records.get(looseId(patientOf(report)));
  const all = [...documents, ...unlabelled];
  const reports = all.filter(recordOf);
  if (!reports.length) {
    const remedy = "Give reports and a registry that name patients alike.";
    throw new InputError("No report is of a patient in the registry.", remedy);
  }
  const hospitals = new Map(
    reports.flatMap((report) => {
      const name = hospitalIn(recordOf(report)?.columns) || hospitalIn(origins?.get(report.id)?.fields);
      return name ? [[patientOf(report), name]] : [];
    }),
  );
  // Sorted, so that the same texts in other files train nothing again.
  const others = all.flatMap((each) => (recordOf(each) ? [] : each.text)).sort(compareText);
  const recipe = { preset, seed, others, encoder: inputs.encoders?.encoder ?? offeredSource(DEFAULT_ENCODER) };
  const absent = records.size - new Set(reports.map(recordOf)).size;
  return {
    ...{ synthetic: false, seed, reports, registry, hospitals },
    taggers: planTaggers(recipe, reports),
    corpusKey: hashOf([reports.map((each) => [patientOf(each), each.text]), others, registry.records, [...hospitals]]),
    caveats: notesOf(
      ...describeTaggers(recipe),
      absent && `Left out for want of a report: ${counted(absent, "patient")} of the registry.`,
      !hospitals.size && 'Neither the reports nor the registry have a column "hospital".',
    ),
  };
}

function hospitalIn(columns: Record<string, string> = {}): string | undefined {
  return Object.entries(columns)
    .find(([name]) => fold(name) === "hospital")?.[1]
    ?.trim();
}
