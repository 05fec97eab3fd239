import { availableParallelism } from "node:os";
import type { ModelResources } from "../../lib/models/kind.ts";
import { tagInGroups } from "../../lib/models/tagger.ts";
import { nodeRuntime } from "./onnx.ts";

export const DEFAULT_WORKERS = Math.min(availableParallelism(), 8);

/** Our own kernels train, and native ONNX Runtime tags. It is imported when a model first needs it. */
export function nodeResources(threads = DEFAULT_WORKERS): ModelResources {
  return {
    async onnx() {
      const runtime = await nodeRuntime(threads);
      const { openOnnxTagger } = await import("../../lib/models/transformer/onnx/tagger.ts");
      const { trainFrozenCrf } = await import("../../lib/models/transformer/onnx/frozen.ts");
      return {
        async tagger(files, options) {
          const tagger = await openOnnxTagger(files, runtime, options);
          return {
            ...tagger,
            runsOn: "ONNX Runtime",
            tag: (documents, work = {}) => tagInGroups(documents, work, (group) => tagger.tag(group)),
          };
        },
        trainFrozen: (input) => trainFrozenCrf({ ...input, runtime }),
      };
    },
  };
}
