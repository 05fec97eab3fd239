import { hashOf } from "./hash.ts";

/** A large input that many jobs share, hashed once. */
export interface Resource<T = unknown> {
  key: string;
  value: T;
}

/** One run of a stage, as plain data. Its key is a hash of everything that its result depends on. */
export interface Job<T = unknown> extends JobHints {
  key: string;
  stage: string;
  parameters: unknown;
  inputs: Record<string, Input>;
  /** Carries the result's type. It is never set. */
  result?: T;
}

export type Input<T = unknown> = Resource<T> | Job<T>;

/** What the scheduler needs to know. None of it changes the result. */
export interface JobHints {
  /** What the job does, for progress and for errors. */
  title: string;
  /** Estimated seconds on one laptop core. */
  seconds: number;
  /** Estimated peak memory. */
  bytes?: number;
  /** Set for a result, such as weights, that is dropped once its dependants are done. */
  transient?: boolean;
}

export interface StageContext<Inputs> {
  /** The key of each input, for use with `memo`. */
  keys: { [Name in keyof Inputs]: string };
  /** Reuses what this worker last made in `slot`, if it was made for the same key. */
  memo<T>(slot: string, key: unknown, make: () => T): T;
  /** `loss` is that of the latest training step, for a live curve. */
  progress(fraction: number, loss?: number): void;
}

/** A pure function that runs in a worker. Its parameters, inputs and result are structured-cloneable. */
export interface Stage<Parameters = never, Inputs = never, Result = unknown> {
  name: string;
  /** Changes whenever the result would, so that no stale result is taken from a cache. */
  version: (number | string)[];
  run(parameters: Parameters, inputs: Inputs, context: StageContext<Inputs>): Result | Promise<Result>;
}

/** The results that a run has so far. */
export interface Results {
  get<T>(job: Job<T>): T | undefined;
  /** False while jobs are still running. */
  complete: boolean;
}

export function resource<T>(value: T): Resource<T> {
  return { key: hashOf(value), value };
}

export function isJob(input: Input): input is Job {
  return "stage" in input;
}

export function parentsOf({ inputs }: Job): Job[] {
  return Object.values(inputs).filter(isJob);
}

export function job<Parameters, Inputs, Result>(
  stage: Stage<Parameters, Inputs, Result>,
  parameters: Parameters,
  inputs: { [Name in keyof Inputs]: Input<Inputs[Name]> },
  hints: JobHints,
): Job<Result> {
  const given = Object.entries(inputs as Record<string, Input | undefined>).flatMap(([name, input]) =>
    input ? [[name, input] as const] : [],
  );
  const keys = Object.fromEntries(given.map(([name, { key }]) => [name, key]));
  const key = hashOf([stage.name, stage.version, parameters, keys]);
  return { ...hints, key, stage: stage.name, parameters, inputs: Object.fromEntries(given) };
}

/** The jobs and all that they depend on, each once, with parents before their dependants. */
export function withAncestors(jobs: readonly Job[], isKnown: (job: Job) => boolean = () => false): Job[] {
  const ordered = new Map<string, Job>();
  const visit = (current: Job): void => {
    if (ordered.has(current.key) || isKnown(current)) return;
    for (const input of Object.values(current.inputs)) if (isJob(input)) visit(input);
    ordered.set(current.key, current);
  };
  for (const each of jobs) visit(each);
  return [...ordered.values()];
}

/** The results of all the jobs, or undefined while any is missing. */
export function allResults<T>(results: Results, jobs: readonly Job<T>[]): T[] | undefined {
  const values = jobs.map((each) => results.get(each));
  return values.includes(undefined) ? undefined : (values as T[]);
}

/** The value of an input, or of a job that has finished. */
export function finished<T>(results: Results, input: Input<T>): T {
  const value = isJob(input) ? results.get(input as Job<T>) : (input.value as T);
  if (value === undefined) throw new Error("A job has not finished.");
  return value;
}
