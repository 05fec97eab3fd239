import { deidNotebook } from "../../../src/lib/cells/deid/notebook.ts";
import { NotebookRunner } from "../../../src/lib/cells/notebook-runner.ts";
import { Records } from "../../../src/lib/cells/records.ts";
import { corpusOf } from "../../studies/portability/support.ts";
import { inlinePool, inlineThread } from "../../support/inline-pool.ts";
import { toyDocuments } from "../../support/toy.ts";

/** The de-identification notebook with a reader's corpus loaded. */
export function opened(seed) {
  const pool = inlinePool();
  const runner = new NotebookRunner(deidNotebook, pool);
  runner.use({ corpora: { corpus: corpusOf(toyDocuments(seed, 30, 2)) }, vectors: {} });
  const open = { notebook: deidNotebook, pool, runner };
  return {
    ...open,
    records: new Records(
      () => open,
      () => inlineThread(),
    ),
  };
}
