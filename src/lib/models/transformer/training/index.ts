export { type Cuts, fineTune } from "./fine-tune.ts";
export { continueMaskedLm, type MaskedLmResult } from "./masked-lm.ts";
export { transformerMemory } from "./memory.ts";
export {
  MASKED_LM_DEFAULTS,
  type MaskedLmSettings,
  TRANSFORMER_DEFAULTS,
  TRANSFORMER_VERSION,
  type TransformerSettings,
} from "./settings.ts";
export { type BackendFactory, plainBackend, type Step, wasmBackend, webgpuBackend } from "./stage.ts";
export { transformerTagger } from "./tagger.ts";
export { type BackendChoice, fastestBackend } from "./timing.ts";
export { extendVocabulary, frequentMissingWords, missingTerms, type WordSplit } from "./vocabulary.ts";
