/** Each kind that trains in epochs adds its own default. */
export const EPOCHS = {
  label: "Epochs",
  help: "the most passes of a neural model over the training text",
  bounds: { min: 1, max: 1000, integer: true },
};
