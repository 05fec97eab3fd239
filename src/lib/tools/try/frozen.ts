import type { PickedFile } from "../../cells/corpus-store.ts";
import { messageOf } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { blobSources } from "../../corpus/source.ts";
import type { Device } from "../../models/transformer/onnx/library.ts";
import type { PickedEncoder } from "../../models/transformer/picked.ts";
import { withOnnx } from "../../models/transformer/save.ts";
import { folderZip } from "./archive.ts";
import { iterationReporter, type TrainingJob } from "./job.ts";
import { describeDevice, type Work } from "./open-model.ts";

/** Trains in a fresh inference worker, on one device, and gives the model's folder. */
export type FrozenRun = (
  input: { encoder: readonly SourceFile[]; name: string; documents: Document[]; device: Device },
  listeners: { onEncoded(documents: number): void; onIteration(iteration: number, loss: number): void },
) => Promise<SourceFile[]>;

/** A CRF on the states of an encoder that is not changed. If WebGPU cannot compute them, WebAssembly does. */
export async function frozenCrf(job: TrainingJob, run: FrozenRun, { signal, tell }: Work): Promise<PickedFile> {
  const { train: documents, settings } = job;
  const { name, files } = job.encoder as PickedEncoder;
  tell({ status: "Starting ONNX Runtime", fact: ["Encoder", `${name}; it is frozen, not fine-tuned`] });
  const encoder = await bareEncoder(blobSources(files));
  let isEncoded = false;
  const attempt = (device: Device, reason?: string): Promise<SourceFile[]> =>
    run(
      { encoder, name, documents, device },
      {
        onEncoded(done) {
          isEncoded = done === documents.length;
          const status = `Encoded ${done} of ${counted(documents.length, "document")}`;
          tell({ status, fraction: done / documents.length, fact: ["Back end", describeDevice(device, reason)] });
        },
        onIteration: iterationReporter(tell),
      },
    );
  const trained = await attempt(settings.device === "wasm" ? "wasm" : "webgpu").catch((error: unknown) => {
    if (signal.aborted || isEncoded || settings.device !== "auto") throw error;
    return attempt("wasm", messageOf(error));
  });
  return folderZip("frozen", trained);
}

/** A BERT's own graph may end in a head, so one is made from its safetensors where that can be done. */
async function bareEncoder(files: SourceFile[]): Promise<readonly SourceFile[]> {
  const others = files.filter(({ path }) => !/\.onnx(?:[._]data(?:_\d+)?)?$/.test(path));
  return withOnnx(others, "last_hidden_state").catch((error: unknown) => {
    if (others.length === files.length) throw error;
    return files;
  });
}
