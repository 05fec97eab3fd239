import { addTo, FLOAT, VECTOR } from "../common/simd";
import { rowBytes } from "./shape";

/** For each of `count` positions, adds the window of its symbol, `bytes` long, to the scores from its own row on. */
export function addWindows(scores: usize, windows: usize, bytes: usize, symbols: usize, count: i32): void {
  for (; count > 0; count--, symbols += FLOAT, scores += rowBytes) {
    const window = windows + load<usize>(symbols) * bytes;
    for (let at: usize = 0; at < bytes; at += VECTOR) addTo(scores + at, v128.load(window + at));
  }
}
