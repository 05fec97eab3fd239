import { proxyMarker } from "comlink";
import type { OpenNotebook } from "./open-notebook.ts";

export class Records {
  readonly [proxyMarker] = true as const;
  readonly open: () => OpenNotebook;

  constructor(open: () => OpenNotebook) {
    this.open = open;
  }
}
