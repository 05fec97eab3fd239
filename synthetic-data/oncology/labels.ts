import { mark } from "../markup.ts";
import type { WeightedTemplate } from "./habits.ts";

export const ONCOLOGY_LABELS = [
  "hormone_receptor_type",
  "hormone_receptor_status",
  "tumor_size",
  "tumor_site",
  "cancer_grade",
  "cancer_laterality",
  "cancer_stage",
  "histological_type",
] as const;

export type Label = (typeof ONCOLOGY_LABELS)[number];

export type Mentions = Record<string, readonly WeightedTemplate[]>;

export function labelled(label: Label, ...forms: WeightedTemplate[]): WeightedTemplate[] {
  return forms.map(([template, atA, atB]) => [mark(label, template), atA, atB]);
}
