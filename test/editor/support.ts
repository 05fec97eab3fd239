import { workerBundle } from "../../src/components/notebook/editor/bundling/bundles.ts";
import { catalogueOf } from "../../src/components/notebook/editor/bundling/programs.ts";
import { givenOf } from "../../src/components/notebook/editor/given.ts";
import { PAGE_NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { snapshot } from "../cells/records/support.ts";

export const CATALOGUES = Object.fromEntries(
  Object.entries(PAGE_NOTEBOOKS).map(([id, each]) => [id, catalogueOf(each)]),
);

export const BUNDLE = await workerBundle(Object.values(CATALOGUES));

export const snapshotOf = (study) => snapshot(study).exhibits;

// The script that the site serves, with a stand-in for a worker's global object.
const worker = {};
new Function("self", BUNDLE)(worker);

/** The worker's answer, as the text that it sends. */
export function answer({ code, path = "views/cell.js" }, study = "deid", own = undefined, shown = snapshotOf(study)) {
  const { parameters } = PAGE_NOTEBOOKS[study].study;
  const exhibits = Object.fromEntries(shown.map((exhibit) => [exhibit.id, givenOf(exhibit, true, parameters)]));
  return new Promise((resolve) => {
    worker.postMessage = resolve;
    worker.onmessage({ data: { code, path, title: "A title", own, exhibits } });
  });
}
