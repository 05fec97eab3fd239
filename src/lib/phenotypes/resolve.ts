import { distinct } from "../core/collections.ts";
import type { Finding } from "./findings.ts";
import { cellsFrom, type PhenotypeRow } from "./rows.ts";

export function resolve(patient: string, findings: readonly Finding[]): PhenotypeRow[] {
  const cells = cellsFrom((field) => {
    const evidence = findings.filter((finding) => finding.field === field);
    const values = distinct(evidence.map(({ value }) => value));
    if (values.length === 1) return { value: values[0], basis: "stated", evidence };
    return { value: null, basis: values.length ? "conflict" : "none", evidence };
  });
  return [{ patient, cells }];
}
