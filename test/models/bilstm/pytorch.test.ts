import { expect, it } from "vitest";
import { Random } from "../../../src/lib/core/random.ts";
import { WEIGHT_NAMES, weightShapes, weightsFrom } from "../../../src/lib/models/bilstm/model.ts";
import { BilstmNetwork } from "../../../src/lib/models/bilstm/network.ts";
import recorded from "../../fixtures/bilstm.json";
import { BACKENDS, largestGap } from "../../support/backends.ts";

it.each(BACKENDS)("%s has PyTorch's losses and gradients, at first and after twenty steps", (_, create) => {
  const backend = create();
  const shapes = weightShapes(recorded.words, recorded.dimensions, recorded.hidden, recorded.labels);
  const weights = weightsFrom((name) => ({ ...shapes[name], values: Float32Array.from(recorded.initial[name]) }));
  const network = new BilstmNetwork(backend, weights);
  const optimiser = network.optimiser(recorded.clipNorm);
  const gaps = recorded.steps.flatMap(({ words, lengths, tags, loss, gradients }) => {
    const ours = network.learn({ words: Int32Array.from(words), lengths }, Int32Array.from(tags), 0, new Random());
    const gapOf = (name) => largestGap(backend.readGradient(network.weights[name]).values, gradients[name]);
    const found = [Math.abs(ours - loss), ...(gradients ? WEIGHT_NAMES.map(gapOf) : [])];
    optimiser.step(recorded.rate);
    return found;
  });
  expect(gaps).toHaveLength(21 + 2 * WEIGHT_NAMES.length);
  expect(Math.max(...gaps)).toBeLessThan(1e-4);
});

it("was recorded with steps that are clipped and steps that are not", () => {
  expect(new Set(recorded.steps.map(({ norm }) => norm > recorded.clipNorm)).size).toBe(2);
});
