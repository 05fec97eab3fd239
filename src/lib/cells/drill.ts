import { proxyMarker } from "comlink";
import type { OpenNotebook } from "./open-notebook.ts";

export class DrillDown {
  readonly [proxyMarker] = true as const;
  readonly open: () => OpenNotebook;

  constructor(open: () => OpenNotebook) {
    this.open = open;
  }

  /** Drops whatever was derived from the reader's text. */
  forget(): void {}
}
