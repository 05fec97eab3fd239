import type { Exhibit, StoredRun } from "../../lib/cells/exhibit.ts";
import type { EvidenceFiles } from "../../lib/cells/open-evidence.ts";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import { fetchDataset } from "../shared/corpus/datasets.ts";
import type { CellElement } from "./cell.ts";
import type { NotebookContext } from "./context.ts";
import type { PageEvidence } from "./description.ts";
import { fetched } from "./download.ts";

/** Fetches a notebook's stored results, and the data sets behind them, when they are first needed. */
export class NotebookData {
  private readonly snapshots = new Map<string, Promise<StoredRun>>();
  private readonly files = new Map<string, Promise<EvidenceFiles>>();

  constructor(private readonly context: NotebookContext) {}

  async stored({ snapshot }: PageEvidence, id: string): Promise<Exhibit> {
    const { exhibits } = await once<StoredRun>(this.snapshots, snapshot, async () => (await fetched(snapshot)).json());
    return exhibits.find((each) => each.id === id) as Exhibit;
  }

  /** Whether the worker can plan on the chosen data with nothing more to fetch or to generate. */
  get isAtHand(): boolean {
    const { connection, settings } = this.context;
    const { evidence } = settings;
    return connection.isOpen && (evidence ? connection.evidence?.id === evidence.id : connection.corpora.size > 0);
  }

  async provide(): Promise<void> {
    const { connection, settings } = this.context;
    const { evidence } = settings;
    if (!evidence && !connection.corpora.size)
      throw new InputError("None of your files are loaded.", "Choose some under “Run it here”, or choose other data.");
    const files = evidence && (await once(this.files, evidence.id, () => fetchFiles(evidence)));
    return evidence === settings.evidence ? connection.useEvidence(files) : this.provide();
  }

  /** Shows a cell's result for the chosen data. For the reader's files, a stored one stands in until it is run. */
  async turn(cell: CellElement): Promise<void> {
    const { context } = this;
    const { data, evidence: chosen } = context.settings;
    const id = data.value;
    const evidence = chosen ?? cell.evidence;
    const result = cell.results.get(id)?.exhibit;
    try {
      // A record stays while the reader brings the files to verify it with.
      const isShown = (result ?? evidence) === cell.identity || (!chosen && cell.exhibit?.loaded);
      const rendering = isShown
        ? undefined
        : await context.render(result ?? (await this.stored(evidence, cell.id)), !result);
      if (id === data.value && result === cell.results.get(id)?.exhibit) cell.turn(id, evidence, rendering);
    } catch (error) {
      cell.complain(messageOf(error));
    }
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
