import { type Remote, wrap } from "comlink";
import type { Thread } from "../../lib/runtime/worker.ts";

/** Calls to one worker. A worker that has ended never answers, so its calls are failed from here. */
export class WorkerClient<Api> {
  private readonly thread: Thread;
  private readonly remote: Remote<Api>;
  private readonly life = new AbortController();

  /** `remedy` is what to tell the reader if the worker dies. */
  constructor(thread: Thread, remedy: string) {
    this.thread = thread;
    this.remote = wrap<Api>(thread.endpoint);
    thread.onDeath((reason) => this.end(new Error(`A worker stopped (${reason}). ${remedy}`)));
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
