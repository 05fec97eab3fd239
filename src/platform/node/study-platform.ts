import { taggingWeights } from "../../lib/models/transformer/training/heads.ts";
import { Network } from "../../lib/models/transformer/training/network.ts";
import { withBackend } from "../../lib/models/transformer/training/stage.ts";
import { networkTagger } from "../../lib/models/transformer/training/tagger.ts";
import { OWN_KERNELS, type Platform } from "../../lib/studies/portability/transformer-stages.ts";
import { collectGarbage, cpuTraining, isWide } from "./cpu.ts";

/** A study's job has one core, on which a wide encoder trains and tags with native products. */
export const nodePlatform: Platform = {
  async backend(config) {
    collectGarbage();
    return cpuTraining(config, 1);
  },
  async tag(model, key, documents) {
    const { config } = model.encoder;
    if (!isWide(config)) return OWN_KERNELS.tag(model, key, documents);
    return withBackend(await nodePlatform.backend(config), async (backend) => ({
      spans: await networkTagger(new Network(backend, config, taggingWeights(model)), model)(documents),
      taggedBy: backend.name,
    }));
  },
};
