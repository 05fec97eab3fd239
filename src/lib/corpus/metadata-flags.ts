import { InputError } from "../core/errors.ts";
import { quoted } from "../core/wording.ts";
import { DETAILS, type Detail, type MetadataRule, type Rules } from "./metadata.ts";

const FORMS = "files, none, folder, folder:LEVEL, name, name:PIECE or field:NAME";

/** The help of each flag. */
export const METADATA_FLAGS: Record<`${Detail}From`, string> = {
  patientFrom: `where each document's patient comes from: ${FORMS}`,
  typeFrom: "where its kind of report comes from, likewise",
  splitFrom: "where its split comes from, likewise",
};

function parseRule(text: string): MetadataRule {
  const [, word = "", rest] = /^\s*([a-z]+)\s*(?:[:=]\s*(.*\S)\s*)?$/is.exec(text) ?? [];
  const from = word.toLowerCase();
  if ((from === "files" || from === "none") && !rest) return { from };
  if (from === "field" && rest) return { from, field: rest };
  if (from === "folder" || from === "name") {
    if (!rest) return { from };
    if (/^[1-9]\d*$/.test(rest)) return { from, part: Number(rest) };
  }
  throw new InputError(`${quoted(text)} is not a rule for a patient, type or split.`, `Use ${FORMS}, counting from 1.`);
}

export function parseRules(flags: Partial<Record<`${Detail}From`, string>>): Rules {
  const rules: Rules = {};
  for (const detail of DETAILS) {
    const text = flags[`${detail}From`];
    if (text !== undefined) rules[detail] = parseRule(text);
  }
  return rules;
}
