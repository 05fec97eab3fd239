// What our models found in a public data set, so that a stored number opens with no training. It holds no text.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { type Job, parentsOf } from "../core/jobs.ts";
import type { Subject } from "../studies/drill/subject.ts";
import type { Predictions } from "../studies/predictions.ts";

/** Each span as its distance from the last, its length and its label, in columns, which compress to half as much. */
type Columns = [gaps: number[], lengths: number[], labels: number[]];

/** The jobs behind some subjects that need a trained model. What is counted from their results is quick to count again. */
export function modelJobs(subjects: readonly Subject[]): Job[] {
  const all = subjects.flatMap(({ parts }) => parts.flatMap(({ jobs }) => jobs));
  const kept = new Map(all.flatMap((job) => (job.transient ? [] : [[job.key, job]])));
  return [...kept.values()].filter((job) => !parentsOf(job).some(({ key }) => kept.has(key)));
}

/** `results` are by the key of their job. */
export function packResults(results: Record<string, unknown>): Uint8Array {
  const plain = (name: string, value: unknown): unknown => {
    if (!(value instanceof Int32Array)) return value;
    return name === "spans" ? { columns: toColumns(value) } : { int32: [...value] };
  };
  return gzipSync(strToU8(JSON.stringify(results, plain)), { level: 9, mtime: 0 });
}

export function unpackResults(bytes: Uint8Array): Record<string, unknown> {
  return revived(JSON.parse(strFromU8(gunzipSync(bytes)))) as Record<string, unknown>;
}

/** A reviver of `JSON.parse` would be called for every number, which takes a second. */
function revived(value: unknown): unknown {
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return value.map(revived);
  if ("columns" in value) return fromColumns(value.columns as Columns);
  if ("int32" in value) return Int32Array.from(value.int32 as number[]);
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, revived(each)]));
}

function toColumns(spans: Predictions["spans"]): Columns {
  const column = (of: (at: number) => number): number[] =>
    Array.from({ length: spans.length / 3 }, (_, i) => of(3 * i));
  return [
    column((at) => spans[at] - (spans[at - 2] ?? 0)),
    column((at) => spans[at + 1] - spans[at]),
    column((at) => spans[at + 2]),
  ];
}

function fromColumns([gaps, lengths, labels]: Columns): Predictions["spans"] {
  const spans = new Int32Array(3 * gaps.length);
  gaps.forEach((gap, i) => {
    const start = (spans[3 * i - 2] ?? 0) + gap;
    spans.set([start, start + lengths[i], labels[i]], 3 * i);
  });
  return spans;
}
