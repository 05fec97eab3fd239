import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** The files of a built site, in order, with forward slashes. */
export function filesOf(site) {
  return readdirSync(site, { recursive: true })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => path.split(sep).join("/"))
    .sort();
}
