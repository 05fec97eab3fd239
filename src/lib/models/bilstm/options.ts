import { EPOCHS } from "../settings.ts";
import { BILSTM_DEFAULTS } from "./model.ts";

export const BILSTM_PARAMETERS = { epochs: { ...EPOCHS, default: BILSTM_DEFAULTS.maxEpochs } };
