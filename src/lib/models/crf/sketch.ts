import { padded } from "../../core/wasm.ts";

/** With fewer states than this, the whole lattice costs too little for a sketch to pay. */
export const LEAST_SKETCHED_STATES = 21;
/** The rows of a sketched matrix: see assembly/crf/sketch.ts. */
export const BANDS = 4;

/** Each transition that the sketch keeps, with its place among the bands of the matrix and among those of its transpose. */
export function* sketchedTransitions(states: number): Generator<{ pair: number; forward: number; backward: number }> {
  const width = padded(states);
  yield { pair: 0, forward: 0, backward: 0 };
  for (let state = 1; state < states; state++) {
    yield { pair: state, forward: state, backward: width + state };
    yield { pair: state * states, forward: width + state, backward: state };
    yield { pair: state * states + state, forward: 2 * width + state, backward: 2 * width + state };
    if (state > 1)
      yield { pair: (state - 1) * states + state, forward: 3 * width + state, backward: 3 * width + state - 1 };
  }
}
