import { moveSubjects } from "../../studies/drill/transfer.ts";
import { ZHOU } from "../../studies/portability/published.ts";
import { planDrop } from "../../studies/transfer/drop.ts";
import { planMatrix } from "../../studies/transfer/matrix.ts";
import { type TransferSetup, transferStudy } from "../../studies/transfer/setup.ts";
import { planSources } from "../../studies/transfer/sources.ts";
import { modelFileJobs } from "../../studies/transfer/trials.ts";
import { dropReading, dropView } from "../../views/transfer/drop.ts";
import { matrixReading, matrixView } from "../../views/transfer/matrix.ts";
import { transferMethods } from "../../views/transfer/methods.ts";
import { sourcesReading, sourcesView } from "../../views/transfer/sources.ts";
import { cell, type Notebook } from "../cell.ts";
import { exactRows, neuralTolerance } from "../portability/tolerance.ts";
import { STARTERS } from "./starters.ts";

const codeOf = (name: string): string[] => [`studies/transfer/${name}.ts`, `views/transfer/${name}.ts`];

export const transferNotebook: Notebook<TransferSetup> = {
  study: transferStudy,
  paper: ZHOU,
  name: "Transfer",
  starters: STARTERS,
  methods: transferMethods,
  evidence: [
    {
      id: "proteins",
      name: "three protein corpora",
      caveat: "EPI, GE and ID are papers on three subjects, and not the notes of three hospitals.",
      corpora: ["EPI", "GE", "ID"].map((role) => ({ role, dataset: `bionlp-${role.toLowerCase()}` })),
      snapshot: "public/transfer.json",
    },
  ],
  modelFiles: modelFileJobs,
  spotCheck: exactRows,
  // Each model is trained once, so no mean over runs narrows the tolerance.
  tolerance: ({ record, ...exhibit }) =>
    neuralTolerance({ ...exhibit, record: { ...record, settings: { ...record.settings, mostRuns: 1 } } }),
  cells: [
    cell({
      id: "matrix",
      number: "Matrix",
      title: "Each site's model, tested at every site",
      controls: ["models", "seed"],
      code: codeOf("matrix"),
      plan: planMatrix,
      view: matrixView,
      reading: matrixReading,
      subjects: moveSubjects,
    }),
    cell({
      id: "sources",
      number: "Sources",
      title: "Which source serves each site best",
      controls: [],
      code: codeOf("sources"),
      plan: planSources,
      view: sourcesView,
      reading: sourcesReading,
      subjects: moveSubjects,
    }),
    cell({
      id: "drop",
      number: "Drop",
      title: "The drop against similarity, and against unseen entities",
      controls: [],
      code: codeOf("drop"),
      plan: planDrop,
      view: dropView,
      reading: dropReading,
      subjects: moveSubjects,
    }),
  ],
};
