import { quantity, toggle } from "../../core/parameters.ts";
import { EPOCHS } from "../settings.ts";
import { TRANSFORMER_DEFAULTS } from "./training/settings.ts";

export const FINE_TUNING_PARAMETERS = {
  epochs: { ...EPOCHS, default: TRANSFORMER_DEFAULTS.epochs },
  learningRate: quantity(
    { label: "Learning rate", help: "a transformer's highest learning rate; 0 takes one that suits its width" },
    { min: 0, max: 1 },
    0,
  ),
  tokenBudget: quantity(
    { label: "Token budget", help: "the most word pieces in each stage, over all epochs; 0 is no limit" },
    { min: 0, max: 1e12, integer: true },
    0,
  ),
};

export const TRANSFORMER_PARAMETERS = {
  addWords: quantity(
    {
      label: "New words",
      help: "how many words join a transformer's vocabulary: the most frequent that it lacks, or the first of a list of terms",
    },
    { min: 0, max: 100_000, integer: true },
    0,
  ),
  maskedLm: toggle(
    {
      label: "Continue pretraining",
      help: "first train a transformer to fill in hidden words of the training and the unlabelled text",
    },
    false,
  ),
  ...FINE_TUNING_PARAMETERS,
};
