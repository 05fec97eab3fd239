import { percent, thousands } from "../lib/core/wording.ts";
import type { RegistryAgreement, RegistryScore } from "../lib/phenotypes/agreement.ts";
import type { Estimate } from "../lib/stats/bootstrap.ts";
import { plain } from "../platform/node/log.ts";
import { print, printTable } from "./terminal.ts";

const withInterval = ({ value, low, high }: Estimate): string =>
  value === null ? percent(value) : `${percent(value)} (${percent(low, 0)} to ${percent(high, 0)})`;

function lineOf(name: string, { patients, known, filled, agreed, agreement, recovery }: RegistryAgreement): string[] {
  return [name, ...[patients, known, filled, agreed].map(thousands), withInterval(agreement), withInterval(recovery)];
}

export async function printRegistryScore(
  { overall, fields, groups, disagreements }: RegistryScore,
  by = "",
): Promise<void> {
  const head = ["Patients", "In registry", "Filled", "Agree", "Agreement (95% CI)", "Recovery (95% CI)"];
  await printTable([["Field", ...head], ...fields.map((each) => lineOf(each.field, each)), lineOf("All", overall)]);
  if (groups.length) {
    await print("\n");
    await printTable([[by, ...head], ...groups.map((each) => lineOf(each.group || "(none)", each))]);
  }
  if (disagreements.length) await print("\nDisagreements\n");
  for (const { patient, field, registry, cell } of disagreements) {
    const lines = [
      `${patient}, ${field}: ${cell.value}${cell.basis === "derived" ? " (derived)" : ""}, and ${registry} in the registry`,
      ...cell.evidence.map(({ document, text }) => `  ${document}: ${text.replace(/\s+/g, " ")}`),
    ];
    await print(`${lines.map(plain).join("\n")}\n`);
  }
}
