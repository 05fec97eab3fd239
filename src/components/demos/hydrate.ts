import type { ComponentChild } from "preact";
import { find } from "../dom.ts";
import { hydrateIslands } from "../shared/islands.ts";

/** Brings to life what Demo.astro wrote, from the data that it was given. */
export function hydrateDemo<Data>(name: string, view: (data: Data) => ComponentChild): void {
  const { state } = find(document, `[data-demo="${name}"]`).dataset;
  hydrateIslands({ [name]: view(JSON.parse(state as string)) });
}
