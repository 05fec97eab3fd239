import type { JobResult } from "./executor.ts";

/** Finished jobs by key. A cache is disposable: it may forget anything between runs. */
export interface Cache {
  has(key: string): boolean;
  get(key: string): JobResult | undefined;
  /** `transient` results are large, and only worth keeping where room is cheap. */
  set(key: string, outcome: JobResult, transient: boolean): void;
}

export class MemoryCache implements Cache {
  private readonly outcomes = new Map<string, JobResult>();

  has(key: string): boolean {
    return this.outcomes.has(key);
  }

  get(key: string): JobResult | undefined {
    return this.outcomes.get(key);
  }

  set(key: string, outcome: JobResult, transient: boolean): void {
    if (!transient) this.outcomes.set(key, outcome);
  }

  clear(): void {
    this.outcomes.clear();
  }
}

/** Somewhere slow that outlasts the page. */
export interface OutcomeStore {
  load(): Promise<[key: string, outcome: JobResult][]>;
  save(entries: [key: string, outcome: JobResult][]): Promise<void>;
  clear(): Promise<void>;
}

/** A cache in memory that copies itself to a store, once it is given one. A store that fails costs no result. */
export class WriteBehindCache extends MemoryCache {
  private store?: OutcomeStore;
  private onFailure: (error: unknown) => void = () => {};
  /** The keys that were set or read since the last release, which are those that belong in the store. */
  private readonly wanted = new Set<string>();
  private readonly unwritten = new Set<string>();
  private work: Promise<void> = Promise.resolve();

  /** Resolves when what the store holds is in memory. What is in memory already is then written to it. */
  attach(store: OutcomeStore, onFailure: (error: unknown) => void): Promise<void> {
    this.store = store;
    this.onFailure = onFailure;
    const earlier = [...this.wanted];
    const loaded = this.enqueue(async () => {
      for (const [key, outcome] of await store.load()) {
        super.set(key, outcome, false);
        this.wanted.add(key);
      }
    });
    this.unwritten.clear();
    for (const key of earlier) this.write(key);
    return loaded;
  }

  override get(key: string): JobResult | undefined {
    const outcome = super.get(key);
    if (outcome && !this.wanted.has(key)) this.write(key);
    return outcome;
  }

  override set(key: string, outcome: JobResult, transient: boolean): void {
    super.set(key, outcome, transient);
    if (!transient) this.write(key);
  }

  /** Empties the store, for when files that its results came from are gone. Results in memory return to it if used. */
  release(): Promise<void> {
    this.wanted.clear();
    this.unwritten.clear();
    return this.enqueue(async () => this.store?.clear());
  }

  override clear(): void {
    super.clear();
    this.release();
  }

  /** Jobs that finish during one write go together into the next. */
  private write(key: string): void {
    this.wanted.add(key);
    if (!this.store) return;
    this.unwritten.add(key);
    if (this.unwritten.size > 1) return;
    this.enqueue(async () => {
      const entries = [...this.unwritten].map((each): [string, JobResult] => [each, super.get(each) as JobResult]);
      this.unwritten.clear();
      if (entries.length) await this.store?.save(entries);
    });
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    this.work = this.work.then(step).catch((error: unknown) => this.onFailure(error));
    return this.work;
  }
}
