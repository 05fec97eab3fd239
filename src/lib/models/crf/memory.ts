// The memory of training, fitted to runs of M4. It depends on how much a text repeats itself, which only its features show.
import { checkMemory } from "../../core/limits.ts";
import type { Design } from "../../features/design.ts";

const BYTES = { entry: 3.5, token: 20, attribute: 70, layerCell: 4 };

/** Refuses a problem that will not fit. `tokens` counts those of the distinct training sentences. */
export function checkRoom({ slots, attributes, text }: Design, tokens: number): void {
  // Beside the layers that the slots read, there are the tokens' offsets and their gold tags.
  const layers = new Set(slots.map(({ ids }) => ids)).size + 2;
  const bytes =
    tokens * (BYTES.entry * slots.length + BYTES.token) +
    attributes * BYTES.attribute +
    text.words.ids.length * layers * BYTES.layerCell;
  checkMemory("Training", bytes, "Take a subsample, or use fewer feature families.");
}
