import { range } from "../../core/collections.ts";
import type { CrfModel } from "./model.ts";
import { selectAttributes } from "./weights.ts";

/** Without the attributes that have no weight as large as `least`. */
export function pruned({ attributes, weights, ...model }: CrfModel, least: number): CrfModel {
  const { starts, values } = weights;
  const kept = range(attributes.length).filter((attribute) =>
    values.subarray(starts[attribute], starts[attribute + 1]).some((value) => Math.abs(value) >= least),
  );
  return {
    ...model,
    attributes: kept.map((attribute) => attributes[attribute]),
    weights: selectAttributes(weights, kept),
  };
}
