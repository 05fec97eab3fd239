import type { Field } from "../../phenotypes/rows.ts";

/** Each column's name, and values such as a reader may type for it. */
export const FIELD_WORDS: Record<Field, { name: string; examples: string }> = {
  laterality: { name: "Side", examples: "left or right" },
  histology: { name: "Histology", examples: "a type such as ductal, lobular or DCIS" },
  er: { name: "ER", examples: "positive, negative or equivocal" },
  pr: { name: "PR", examples: "positive, negative or equivocal" },
  her2: { name: "HER2", examples: "positive, negative or equivocal" },
  grade: { name: "Grade", examples: "1, 2 or 3" },
  size_mm: { name: "Size, mm", examples: "a size such as 23 or 2.3 cm" },
  t: { name: "T", examples: "a category such as T1c" },
  n: { name: "N", examples: "a category such as N1a" },
  m: { name: "M", examples: "M0 or M1" },
  stage: { name: "Stage", examples: "a stage such as IIA" },
};
