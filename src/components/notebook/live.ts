import worker from "../../workers/coordinator.ts?worker&url";
import { find, part } from "../dom.ts";
import type { RenderedHtml } from "./description.ts";
import { keepNotebook } from "./keeping.ts";
import { NotebookPage } from "./page.ts";

export function htmlOf(id: string): RenderedHtml {
  const read = (name: keyof RenderedHtml): string => part(find(document, `#${id}`), name).innerHTML;
  return { output: read("output"), full: read("full"), data: read("data"), record: read("record") };
}

/** The state of the notebook in this tab, for the script of any of its parts. */
export const page = new NotebookPage(JSON.parse(find(document, "#run").dataset.notebook as string), htmlOf, worker);

// Hydration mends no attribute, so the state stays as it was built until every script has run.
addEventListener("DOMContentLoaded", () => {
  const { settings } = page;
  page.start(location.search, keepNotebook(page).restored);
  settings.onAddress = () => history.replaceState(null, "", settings.address(location.href));
  // Following a link within the page makes an entry in the history, which keeps the settings of that moment.
  addEventListener("popstate", () => settings.follow(location.search));
});
