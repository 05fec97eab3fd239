import { readFileSync } from "node:fs";
import { NOTEBOOKS } from "../../../src/lib/cells/notebooks.ts";

export const textOf = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
/** By its path, or by its study: then it is the synthetic one, which comes last, where there is one. */
export const snapshot = (name) =>
  JSON.parse(textOf(`snapshots/${NOTEBOOKS[name]?.evidence.at(-1).snapshot ?? `${name}.json`}`));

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
