// From the words of a span to the table's values.
import type { Field } from "./rows.ts";

export type Side = "left" | "right";
export type Status = "positive" | "negative" | "equivocal";

export function sideOf(words: string): Side | undefined {
  if (/^(?:left|lt?)\b/i.test(words)) return "left";
  return /^(?:right|rt?)\b/i.test(words) ? "right" : undefined;
}

export function statusOf(words: string): Status | undefined {
  if (/equivocal|borderline/i.test(words)) return "equivocal";
  if (/neg|^-$|\bno[nt]\b/i.test(words)) return "negative";
  return /pos|^\+$|amplified/i.test(words) ? "positive" : undefined;
}

/** A value as someone typed it, in the table's own form. */
export function normalValue(field: Field, typed: string): string | undefined {
  if (field === "laterality") return sideOf(typed);
  if (field === "er" || field === "pr" || field === "her2") return statusOf(typed);
  if (field === "histology") return /ductal|lobular/i.exec(typed)?.[0].toLowerCase();
  return typed.trim().replace(/^[ycp]+(?=[TNM])/, "") || undefined;
}
