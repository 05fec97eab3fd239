import { type Endpoint, type Remote, wrap } from "comlink";

/** A thread, as a platform starts it. */
export interface Thread {
  endpoint: Endpoint;
  /** Calls back, with the reason, if the thread ends without being told to. */
  onDeath(listener: (reason: string) => void): void;
  terminate(): void;
}

export type ThreadFactory = () => Thread;

/** Calls to one worker. A worker that has ended never answers, so its calls are failed from here. */
export class WorkerClient<Api> {
  private readonly thread: Thread;
  private readonly remote: Remote<Api>;
  private readonly life = new AbortController();

  /** If the worker dies, its calls fail with what `describeDeath` says. */
  constructor(thread: Thread, describeDeath: (reason: string) => string) {
    this.thread = thread;
    this.remote = wrap<Api>(thread.endpoint);
    thread.onDeath((reason) => this.end(new Error(describeDeath(reason))));
  }

  get isEnded(): boolean {
    return this.life.signal.aborted;
  }

  /** The signal ends the worker, whatever it is doing. */
  call<T>(call: (remote: Remote<Api>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const settled = new AbortController();
    return new Promise<T>((resolve, reject) => {
      const { signal: life } = this.life;
      if (signal?.aborted) this.end();
      life.throwIfAborted();
      signal?.addEventListener("abort", () => this.end(), settled);
      life.addEventListener("abort", () => reject(life.reason), settled);
      call(this.remote).then(resolve, reject);
    }).finally(() => settled.abort());
  }

  end(failure: unknown = new DOMException("Stopped.", "AbortError")): void {
    this.thread.terminate();
    this.life.abort(failure);
  }
}
