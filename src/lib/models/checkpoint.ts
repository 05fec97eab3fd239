/** Where a long training keeps its state, so that it can go on after an interruption. */
export interface CheckpointStore {
  /** `key` stands for all that the stage depends on. A checkpoint that was saved under another is refused. */
  open<State>(stage: string, key: string): Promise<Checkpoint<State>>;
}

export interface Checkpoint<State> {
  /** `read` gives the saved arrays, in their order. */
  saved?: { state: State; read(length: number): Promise<Float32Array> };
  /** Whether enough work has been done since the last save to be worth another. */
  isDue(): boolean;
  /** Replaces the last one, whole or not at all. */
  save(state: State, arrays: AsyncIterable<Float32Array>): Promise<void>;
}
