import { IntList } from "../../core/collections.ts";
import type { Design } from "../../features/design.ts";
import type { WeightTable } from "./weights.ts";

export const NO_ROW = -1;

/** Which bundles and attributes get a dense row of their own, and the additions that fill those rows. */
export interface RowPlan {
  count: number;
  /** [bundles] */
  rowOf: Int32Array;
  /** (row, weight) pairs. */
  cells: IntList;
  /** (bundle's row, attribute's row, entry of the design) triples. */
  scaled: IntList;
  /** The weights of each bundle that is used and has no row, and [bundles + 1] where they start. */
  bundleCells: IntList;
  firstCell: Int32Array;
}

/** Gives a bundle a row where that takes less work than adding its weights one by one at each use. */
export function planRows(design: Design, { starts }: WeightTable, positions: Int32Array, vectors: number): RowPlan {
  const uses = new Int32Array(design.bundles);
  for (const { ids, offset, firstBundle } of design.slots) {
    for (let token = 0; token < positions.length; token++) uses[firstBundle + ids[positions[token] + offset]]++;
  }
  // In units of adding one weight.
  const rowCost = 0.75 + 0.5 * vectors;
  const { starts: entries, ids, values } = design;
  const rowOf = new Int32Array(design.bundles).fill(NO_ROW);
  const [cells, scaled, bundleCells] = [new IntList(), new IntList(), new IntList()];
  const firstCell = new Int32Array(design.bundles + 1);
  const plan = { count: 0, rowOf, cells, scaled, bundleCells, firstCell };
  const addWeights = (row: number, attribute: number): void => {
    for (let weight = starts[attribute]; weight < starts[attribute + 1]; weight++) {
      cells.push(row);
      cells.push(weight);
    }
  };
  const attributeRows = new Map<number, number>();
  const rowOfAttribute = (attribute: number): number => {
    let row = attributeRows.get(attribute);
    if (row === undefined) {
      row = plan.count++;
      attributeRows.set(attribute, row);
      addWeights(row, attribute);
    }
    return row;
  };
  for (let bundle = 0; bundle < design.bundles; bundle++) {
    firstCell[bundle] = bundleCells.length;
    if (!uses[bundle]) continue;
    const first = entries[bundle];
    const end = entries[bundle + 1];
    let weights = 0;
    let isBinary = true;
    for (let entry = first; entry < end; entry++) {
      weights += starts[ids[entry] + 1] - starts[ids[entry]];
      if (values && values[entry] !== 1) isBinary = false;
    }
    if (isBinary && uses[bundle] * weights <= weights / 2 + (uses[bundle] + 2) * rowCost) {
      for (let entry = first; entry < end; entry++) {
        for (let weight = starts[ids[entry]]; weight < starts[ids[entry] + 1]; weight++) bundleCells.push(weight);
      }
      continue;
    }
    rowOf[bundle] = plan.count++;
    for (let entry = first; entry < end; entry++) {
      const attribute = ids[entry];
      // An attribute with many weights, such as a common suffix, is itself laid out as a row for its bundles to share.
      const isWide = end - first > 2 && starts[attribute + 1] - starts[attribute] > 2 * rowCost;
      if (isWide || (values && values[entry] !== 1)) {
        scaled.push(rowOf[bundle]);
        scaled.push(rowOfAttribute(attribute));
        scaled.push(entry);
      } else addWeights(rowOf[bundle], attribute);
    }
  }
  firstCell[design.bundles] = bundleCells.length;
  return plan;
}
