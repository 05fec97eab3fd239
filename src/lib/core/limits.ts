import { InputError } from "./errors.ts";

const MEGABYTE = 1_000_000;

/** The most that Spanbook takes on. Input past a limit is refused before work starts. */
export const LIMITS = {
  textBytes: 500 * MEGABYTE,
  documents: 200_000,
  documentBytes: 5 * MEGABYTE,
  labels: 100,
  nesting: 200,
  unzippedBytes: 1000 * MEGABYTE,
  /** For one job, and for all jobs that run at once. */
  trainingBytes: 3000 * MEGABYTE,
} as const;

/** Refuses work that will not fit. `work` begins the sentence. */
export function checkMemory(work: string, bytes: number, remedy: string): void {
  if (bytes <= LIMITS.trainingBytes) return;
  const fault = `${work} would need about ${(bytes / 1e9).toFixed(1)} GB of memory`;
  throw new InputError(`${fault}, and the limit is ${LIMITS.trainingBytes / 1e9} GB.`, remedy);
}
