import { SEED, type SettingsOf, several } from "../../core/parameters.ts";
import { MODEL_FAMILIES } from "../portability/models.ts";
import { PRESET } from "../study.ts";

export const TRANSFER_PARAMETERS = {
  preset: { ...PRESET, help: "quick takes a subsample of each site; paper takes it whole, and trains as train does" },
  seed: { ...SEED, help: "fixes the splits and every other random draw" },
  models: several({ label: "Models", help: "the kinds of model to train at each site" }, MODEL_FAMILIES, ["crf"]),
};

export type TransferSettings = SettingsOf<typeof TRANSFER_PARAMETERS>;
