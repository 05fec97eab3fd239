import type { Outcome } from "./executor.ts";

/** Finished jobs by key. A cache is disposable: it may forget anything between runs. */
export interface Cache {
  has(key: string): boolean;
  get(key: string): Outcome | undefined;
  /** `transient` results are large, and only worth keeping where room is cheap. */
  set(key: string, outcome: Outcome, transient: boolean): void;
}

export class MemoryCache implements Cache {
  private readonly outcomes = new Map<string, Outcome>();

  has(key: string): boolean {
    return this.outcomes.has(key);
  }

  get(key: string): Outcome | undefined {
    return this.outcomes.get(key);
  }

  set(key: string, outcome: Outcome, transient: boolean): void {
    if (!transient) this.outcomes.set(key, outcome);
  }

  clear(): void {
    this.outcomes.clear();
  }
}
