import type { Exhibit, StoredRun } from "../../lib/cells/exhibit.ts";
import type { EvidenceFiles } from "../../lib/cells/open-evidence.ts";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import { fetchDataset } from "../shared/corpus/datasets.ts";
import type { CellState } from "./cell.ts";
import type { NotebookContext } from "./context.ts";
import type { PageEvidence } from "./description.ts";
import { fetched } from "./fetched.ts";

/** Fetches a notebook's stored results, and the data sets behind them, when they are first needed. */
export class NotebookData {
  /** Settles when the cells show the chosen data. */
  turned: Promise<unknown> = Promise.resolve();
  private readonly snapshots = new Map<string, Promise<StoredRun>>();
  private readonly files = new Map<string, Promise<EvidenceFiles>>();

  constructor(private readonly page: NotebookContext) {}

  async stored({ snapshot }: PageEvidence, id: string): Promise<Exhibit> {
    const { exhibits } = await once<StoredRun>(this.snapshots, snapshot, async () => (await fetched(snapshot)).json());
    return exhibits.find((each) => each.id === id) as Exhibit;
  }

  /** Whether the worker can plan on the chosen data with nothing more to fetch or to generate. */
  get isAtHand(): boolean {
    const { connection, settings } = this.page;
    const { evidence } = settings;
    return connection.isOpen && (evidence ? connection.evidence?.id === evidence.id : connection.corpora.size > 0);
  }

  async provide(): Promise<void> {
    const { connection, settings } = this.page;
    const { evidence } = settings;
    if (!evidence && !connection.corpora.size) {
      this.page.isDrawerOpen.value = true;
      throw new InputError("None of your files are loaded.", "Choose some, or choose other data.");
    }
    const files = evidence && (await once(this.files, evidence.id, () => fetchFiles(evidence)));
    return evidence === settings.evidence ? connection.useEvidence(files) : this.provide();
  }

  /** Shows each cell's result for the chosen data. For the reader's files, a stored one stands in until it is run. */
  turnAll(): void {
    this.turned = this.forEachCell(async (cell) => {
      const { data, evidence: chosen } = this.page.settings;
      const id = data.value;
      const evidence = chosen ?? cell.evidence;
      const resultNow = (): Exhibit | undefined => cell.results.value.get(id)?.exhibit;
      const result = resultNow();
      // A record stays while the reader brings the files to verify it with.
      const isShown = (result ?? evidence) === cell.identity || (!chosen && cell.exhibit?.loaded);
      const rendering = isShown
        ? undefined
        : await this.page.render(result ?? (await this.stored(evidence, cell.id)), !result);
      if (id === data.value && result === resultNow()) cell.turn(id, evidence, rendering);
    });
  }

  /** For when a setting has changed how results are drawn. */
  redrawAll(): void {
    this.forEachCell(async (cell) => {
      const { exhibit, stored } = await this.page.shown(cell);
      const { identity } = cell;
      const rendering = await this.page.render(exhibit, stored);
      if (identity === cell.identity) cell.redraw(rendering);
    });
  }

  private forEachCell(work: (cell: CellState) => Promise<void>): Promise<unknown> {
    return Promise.all(this.page.cells.map((cell) => work(cell).catch((error) => cell.complain(messageOf(error)))));
  }
}

async function fetchFiles({ id, corpora, predictions }: PageEvidence): Promise<EvidenceFiles> {
  const datasets = await Promise.all(corpora.map(({ dataset }) => fetchDataset(dataset)));
  return { id, datasets, predictions: predictions ? await (await fetched(predictions)).blob() : undefined };
}

/** A failure is not kept, so that the reader can try again. */
function once<T>(known: Map<string, Promise<T>>, key: string, make: () => Promise<T>): Promise<T> {
  const value = known.get(key) ?? make();
  known.set(key, value);
  value.catch(() => known.delete(key));
  return value;
}
