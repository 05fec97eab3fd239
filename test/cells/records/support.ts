import { readFileSync } from "node:fs";

export const textOf = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
export const snapshot = (study) => JSON.parse(textOf(`snapshots/${study}.json`));

/** An exhibit of made-up rows. */
export function exhibitOf(rows, { id = "table-2", lists = {}, ...record } = {}) {
  return {
    id,
    findings: { rows, ...lists, notes: [] },
    caveats: [],
    record: {
      ...{ synthetic: false, settings: { preset: "quick" }, corpus: "c0", key: "a0", backend: "WebAssembly SIMD" },
      ...{ jobs: 1, jobsRun: 1, seconds: 1, workers: 1 },
      ...record,
    },
  };
}

/** A copy in which every label and report type is `text`, with its old name after it. */
export function relabelled(run, text) {
  const rename = (key, value) =>
    (key === "label" || key === "type") && !/^(\(|all$|ALL$)/.test(value) ? `${text}${value}` : value;
  return JSON.parse(JSON.stringify(run), rename);
}
