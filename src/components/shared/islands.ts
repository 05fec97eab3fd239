import { type ComponentChild, hydrate } from "preact";
import { find } from "../dom.ts";
import { ignoreStrayDrops } from "./files.ts";

/** Brings to life what Island.astro wrote into the page. Astro's own islands need an inline script, which the policy forbids. */
export function hydrateIslands(views: Record<string, ComponentChild>): void {
  for (const [name, view] of Object.entries(views)) hydrate(view, find(document, `[data-island="${name}"]`));
  ignoreStrayDrops();
}
