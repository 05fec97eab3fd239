import { parseLabelMap } from "../corpus/labels.ts";
import { MemoryCache } from "../runtime/cache.ts";
import { Pool } from "../runtime/pool.ts";
import type { ThreadFactory } from "../runtime/worker.ts";
import type { StudyInputs } from "../studies/study.ts";
import { type Choices, CorpusStore, type PickedFile } from "./corpus-store.ts";
import { type Evidence, storedInputs } from "./evidence.ts";
import { NotebookRunner } from "./notebook-runner.ts";
import type { OpenNotebook } from "./open-notebook.ts";
import { unpackResults } from "./stored-predictions.ts";

/** What a page fetches for a body of evidence. */
export interface EvidenceFiles {
  id: string;
  /** In the order of its corpora. */
  datasets: { files: PickedFile[]; choices: Choices }[];
  predictions?: Blob;
}

export interface OpenEvidence {
  evidence: Evidence;
  corpora: StudyInputs["corpora"];
  /** For the sentences behind its stored numbers. It has a cache of its own, or Run would pass stored work off as new. */
  stored?: OpenNotebook;
}

export async function openEvidence(
  { notebook, pool: shared }: OpenNotebook,
  { id, datasets, predictions }: EvidenceFiles,
  spawn: ThreadFactory,
): Promise<OpenEvidence> {
  const evidence = notebook.evidence.find((each) => each.id === id) as Evidence;
  const corpora: StudyInputs["corpora"] = {};
  const store = new CorpusStore();
  for (const [i, { role, map = [] }] of evidence.corpora.entries()) {
    await store.load(role, datasets[i].files, { ...datasets[i].choices, labels: parseLabelMap(map) });
    corpora[role] = store.corpus(role);
  }
  if (!datasets.length) return { evidence, corpora };

  const pool = new Pool(spawn, shared.size, new MemoryCache());
  const results = predictions ? unpackResults(new Uint8Array(await predictions.arrayBuffer())) : {};
  for (const [key, value] of Object.entries(results)) pool.cache.set(key, { value }, false);
  const runner = new NotebookRunner(notebook, pool);
  runner.use(storedInputs(notebook.study, evidence, corpora));
  const calibrate = async (): Promise<void> => {
    await shared.calibrate();
    pool.device = shared.device;
  };
  return { evidence, corpora, stored: { notebook, pool, runner, calibrate, hasPredictions: Boolean(predictions) } };
}
