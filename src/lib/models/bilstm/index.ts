export { bilstmFromFile, bilstmToFile } from "./file.ts";
export { BILSTM_DEFAULTS, BILSTM_VERSION, type BilstmModel, type BilstmSettings } from "./model.ts";
export { bilstmTagger } from "./tagger.ts";
export { bilstmMemory, trainBilstm } from "./train.ts";
