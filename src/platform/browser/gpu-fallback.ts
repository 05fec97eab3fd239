import { hashOf } from "../../lib/core/hash.ts";
import type { Stage } from "../../lib/core/jobs.ts";
import type { EncoderConfig } from "../../lib/models/transformer/encoder.ts";
import { type BackendFactory, wasmBackend } from "../../lib/models/transformer/training/stage.ts";

/** Chooses the back end for a worker's training: the faster one until that fails, and from then on wasm. */
export class GpuFallback {
  private readonly fastest: (config: EncoderConfig) => Promise<BackendFactory>;
  private readonly choices = new Map<string, BackendFactory>();
  private isOnGpu = false;
  private hasFailed = false;

  constructor(fastest: (config: EncoderConfig) => Promise<BackendFactory>) {
    this.fastest = fastest;
  }

  async backend(config: EncoderConfig): Promise<BackendFactory> {
    const key = hashOf(config);
    const backend = this.hasFailed ? wasmBackend : (this.choices.get(key) ?? (await this.fastest(config)));
    this.choices.set(key, backend);
    this.isOnGpu = backend !== wasmBackend;
    return backend;
  }

  /** The stage, started again on wasm if it fails on the GPU. */
  guard(stage: Stage): Stage {
    return {
      ...stage,
      run: async (...given) => {
        this.isOnGpu = false;
        try {
          return await stage.run(...given);
        } catch (error) {
          if (!this.isOnGpu) throw error;
          this.hasFailed = true;
          return stage.run(...given);
        }
      },
    };
  }
}
