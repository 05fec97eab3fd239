import { scoreAgainstRegistry } from "../src/lib/phenotypes/agreement.ts";
import { readRegistry } from "../src/lib/phenotypes/registry.ts";
import { openModel } from "../src/lib/pipeline/model.ts";
import { phenotype } from "../src/lib/pipeline/phenotype.ts";
import { patientNotes, TCGA_REGISTRY, TCGA_REPORTS } from "../src/lib/tools/phenotype/tcga.ts";
import { loadPaths, singleFile } from "../src/platform/node/corpora.ts";
import { readOncologyTagger } from "../src/platform/node/default.ts";
import { nodeResources } from "../src/platform/node/resources.ts";

/** The text of snapshots/phenotype.json. It holds counts, and no patient, sentence or value. */
export async function phenotypeSnapshot() {
  const model = await openModel(await readOncologyTagger(), nodeResources());
  const rows = await phenotype(model, patientNotes(await loadPaths([`@${TCGA_REPORTS}`])));
  const registry = await readRegistry(...(await singleFile(`@${TCGA_REGISTRY}`)));
  const { overall, fields } = scoreAgainstRegistry(rows, registry);
  return `${JSON.stringify({ overall, fields }, null, 1)}\n`;
}
