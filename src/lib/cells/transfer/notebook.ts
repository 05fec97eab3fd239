import { moveSubjects } from "../../studies/drill/transfer.ts";
import { ZHOU } from "../../studies/portability/published.ts";
import { planDrop } from "../../studies/transfer/drop.ts";
import { planMatrix } from "../../studies/transfer/matrix.ts";
import { type TransferSetup, transferStudy } from "../../studies/transfer/setup.ts";
import { planSources } from "../../studies/transfer/sources.ts";
import { modelFileJobs } from "../../studies/transfer/trials.ts";
import { dropReading, dropView } from "../../views/transfer/drop.ts";
import { dropFinding, matrixFinding, sourcesFinding } from "../../views/transfer/findings.ts";
import { matrixReading, matrixView } from "../../views/transfer/matrix.ts";
import { transferMethods } from "../../views/transfer/methods.ts";
import { PROTEINS, SUBJECTS } from "../../views/transfer/names.ts";
import { sourcesReading, sourcesView } from "../../views/transfer/sources.ts";
import { cell, type Notebook } from "../cell.ts";
import { exactRows, neuralTolerance } from "../portability/tolerance.ts";
import { STARTERS } from "./starters.ts";

const codeOf = (name: string): string[] => [`studies/transfer/${name}.ts`, `views/transfer/${name}.ts`];

export const transferNotebook: Notebook<TransferSetup> = {
  study: transferStudy,
  paper: ZHOU,
  name: "Compare sites",
  starters: STARTERS,
  methods: transferMethods,
  evidence: [
    {
      id: "proteins",
      name: PROTEINS,
      caveat: "These sites are research papers on three subjects, and not the notes of three hospitals.",
      corpora: [...SUBJECTS.keys()].map((role) => ({ role, dataset: `bionlp-${role.toLowerCase()}` })),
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
      topic: "What borrowing costs",
      controls: ["models", "seed"],
      code: codeOf("matrix"),
      plan: planMatrix,
      view: matrixView,
      finding: matrixFinding,
      guide:
        "Compare down a column, where the framed cell is the site's own model. The pooled model learns from every " +
        "site, and the leave-one-out model from all but the one that tests it.",
      reading: matrixReading,
      subjects: moveSubjects,
    }),
    cell({
      id: "sources",
      number: "Sources",
      title: "Which source serves each site best",
      topic: "Whose model to borrow",
      controls: [],
      code: codeOf("sources"),
      plan: planSources,
      view: sourcesView,
      finding: sourcesFinding,
      guide:
        "Each group is a site that borrows, and each dot a model that it could take; further right is better. " +
        "Choose a dot to read its sentences beside its rival's.",
      reading: sourcesReading,
      subjects: moveSubjects,
    }),
    cell({
      id: "drop",
      number: "Drop",
      title: "The drop against similarity, and against unseen entities",
      topic: "Foreseeing the drop",
      controls: [],
      code: codeOf("drop"),
      plan: planDrop,
      view: dropView,
      finding: dropFinding,
      guide:
        "Each dot is one site's model lent to another: the higher, the more F1 the borrower loses against its own model, with " +
        "a 95% interval as an upright bar. With so few dots, a slope is only a hint.",
      reading: dropReading,
      subjects: moveSubjects,
    }),
  ],
};
