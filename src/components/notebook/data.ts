import type { Exhibit, StoredRun } from "../../lib/cells/exhibit.ts";
import type { EvidenceFiles } from "../../lib/cells/open-evidence.ts";
import { InputError } from "../../lib/core/errors.ts";
import { fetchDataset } from "../shared/corpus/datasets.ts";
import type { NotebookConnection } from "./connection.ts";
import { OWN_DATA, type PageEvidence } from "./description.ts";
import { fetched } from "./download.ts";

/** Fetches a notebook's stored results, and the data sets behind them, when they are first needed. */
export class NotebookData {
  private readonly snapshots = new Map<string, Promise<StoredRun>>();
  private readonly files = new Map<string, Promise<EvidenceFiles>>();

  constructor(private readonly connection: NotebookConnection) {}

  async stored({ snapshot }: PageEvidence, id: string): Promise<Exhibit> {
    const { exhibits } = await once<StoredRun>(this.snapshots, snapshot, async () => (await fetched(snapshot)).json());
    return exhibits.find((each) => each.id === id) as Exhibit;
  }

  /** Whether the worker can plan on these data with nothing more to fetch or to generate. */
  isAtHand(id: string): boolean {
    return id === OWN_DATA ? this.connection.corpora.size > 0 : this.connection.evidence?.id === id;
  }

  /** What the worker needs for a body of evidence. For the reader's own files it needs nothing more. */
  async filesOf(evidence: PageEvidence | undefined): Promise<EvidenceFiles | undefined> {
    if (evidence) return once(this.files, evidence.id, () => fetchFiles(evidence));
    if (this.isAtHand(OWN_DATA)) return undefined;
    throw new InputError("None of your files are loaded.", "Choose some under “Run it here”, or choose other data.");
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
