import { parseLabelMap } from "../lib/corpus/labels.ts";
import { ONCOLOGY_MODEL } from "../lib/pipeline/levels.ts";
import { phenotype as phenotypeWith } from "../lib/pipeline/phenotype.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import * as given from "./arguments.ts";
import { builtIn, chosenModel } from "./chosen-model.ts";
import type { PhenotypeOptions, PhenotypeRow, Text } from "./types.ts";

/** A row for each patient's breast cancer, from the notes that name that `patient`. It is for research, not for care. */
export async function phenotype(texts: readonly Text[], options: PhenotypeOptions = {}): Promise<PhenotypeRow[]> {
  const { model, map = [], signal, log } = given.checked(given.PhenotypeOptions, options, "options");
  const unmarked = given.checked(given.Texts, texts, "texts").map((text) => ({ ...text, spans: [] }));
  const notes = given.documentsIn(unmarked, "texts").map(({ id, patient, text }) => ({ id, patient, text }));
  return reportingTo(log, async () => {
    const opened = await (model === undefined ? builtIn(ONCOLOGY_MODEL) : chosenModel({ model }, "options.model"));
    return phenotypeWith(opened, notes, { labelMap: parseLabelMap(map), signal, onProgress: report });
  });
}
