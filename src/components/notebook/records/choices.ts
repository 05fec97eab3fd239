import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import type { LoadedRun } from "../../../lib/cells/records/read.ts";
import { element } from "../../dom.ts";
import type { NotebookContext } from "../context.ts";
import { fetched } from "../download.ts";

/** The records that can be chosen: the site's, which are fetched when needed, and those that the reader opened. */
export class RecordChoices {
  private readonly context: NotebookContext;
  private readonly opened = new WeakMap<HTMLOptionElement, LoadedRun>();

  constructor(context: NotebookContext) {
    this.context = context;
  }

  read(content: Blob, name: string): Promise<LoadedRun> {
    return this.context.connection.records((records) => records.read(content, name));
  }

  /** Every record is called run.json, so each gets a number. */
  add(run: LoadedRun, name: string, list: HTMLSelectElement): HTMLOptionElement {
    const number = [...list.options].filter((option) => "own" in option.dataset).length + 1;
    const option = element("option", {}, `${number}. ${name}`);
    option.dataset.own = "";
    this.opened.set(option, run);
    list.append(option);
    return option;
  }

  /** An option that is no record stands for the page. */
  async exhibitsOf(list: HTMLSelectElement): Promise<Exhibit[]> {
    const [option] = list.selectedOptions;
    const { url } = option.dataset;
    if (url && !this.opened.has(option))
      this.opened.set(option, await this.read(await (await fetched(url)).blob(), option.text));
    return this.opened.get(option)?.exhibits ?? this.ofPage();
  }

  /** The page's own results, even where a record covers them. */
  ofPage(): Promise<Exhibit[]> {
    return Promise.all(this.context.cells.map((cell) => cell.own?.exhibit ?? this.context.stored(cell)));
  }
}
