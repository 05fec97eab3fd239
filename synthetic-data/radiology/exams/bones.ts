import { listed } from "../../../src/lib/core/wording.ts";
import { has } from "../course.ts";
import type { Dictation } from "../dictation.ts";
import type { BoneRegion } from "../patient.ts";
import { date } from "../slots.ts";
import { lesion } from "./lesions.ts";

/** The metastases in these regions today, as phrases such as "the T8 vertebral body". */
export function boneLesions(d: Dictation, ...regions: BoneRegion[]): string[] {
  if (!has(d.patient, "bone", d.day)) return [];
  const sites = regions.flatMap((region) => d.patient.boneSites[region] ?? []);
  return sites.map((site) => (/^[TL]\d/.test(site) ? `the ${site} vertebral body` : `the ${site}`));
}

/** Describes the metastases in these regions on a radiograph or CT, and returns whether there are any. */
export function lyticLesions(d: Dictation, ...regions: BoneRegion[]): boolean {
  const sites = boneLesions(d, ...regions);
  if (!sites.length) return false;
  const values = { ...lesion(d, "bone"), sites: listed(sites) };
  const look = d.patient.salt % 3 ? "[lytic|destructive|osteolytic]" : "mixed lytic and sclerotic";
  d.find(
    "Bones",
    sites.length > 1
      ? `${look} lesions [involve|are {seen} in] {sites}, the largest {size}{change}`
      : `a ${look} lesion [in|of|involving] {sites} measures {size}{change}`,
    values,
  );
  d.conclude(
    `{trend}[osseous|bone|skeletal] ${sites.length > 1 ? "metastases" : "metastasis"} [in|involving] {sites}`,
    values,
  );
  if (regions.includes("lumbar")) cement(d);
  return true;
}

export function cement(d: Dictation): void {
  if (!d.chart.kyphoplasty) return;
  const values = { level: d.patient.boneSites.lumbar ?? "", when: date(d, d.chart.kyphoplasty) };
  d.find("Bones", "there is cement in {level} from [kyphoplasty|vertebral augmentation][| on {when}]", values);
}
