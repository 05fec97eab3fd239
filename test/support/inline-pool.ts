import { expose } from "comlink";
import { MemoryCache } from "../../src/lib/runtime/cache.ts";
import { Executor } from "../../src/lib/runtime/executor.ts";
import { Pool } from "../../src/lib/runtime/pool.ts";
import { STAGES } from "../../src/lib/studies/stages/index.ts";

/** A "thread" that runs in this one, behind a real message channel. `die` makes it end as a crashed worker would. */
export function inlineThread(stages = STAGES) {
  const { port1, port2 } = new MessageChannel();
  expose(new Executor(stages), port2);
  const thread = {
    endpoint: port1,
    die: undefined,
    onDeath(listener) {
      thread.die = listener;
    },
    terminate: () => port1.close(),
  };
  return thread;
}

export function inlinePool(size = 1, stages = STAGES, cache = new MemoryCache()) {
  return new Pool(() => inlineThread(stages), size, cache);
}
