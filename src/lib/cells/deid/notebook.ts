import { FEATURE_PARAMETERS, PENALTY_PARAMETERS } from "../../models/crf/options.ts";
import { planAblation } from "../../studies/deid/ablation.ts";
import { planDeidClaims } from "../../studies/deid/claims.ts";
import { planCombined } from "../../studies/deid/combined.ts";
import { planCorpusTable } from "../../studies/deid/corpus-table.ts";
import { planCurves } from "../../studies/deid/curves.ts";
import { planCustom } from "../../studies/deid/custom.ts";
import { planFamilies } from "../../studies/deid/families.ts";
import { PAUL, PUBLISHED_COMBINED, PUBLISHED_FAMILIES, PUBLISHED_REPORTS } from "../../studies/deid/published.ts";
import { type DeidSetup, deidStudy } from "../../studies/deid/setup.ts";
import { planTypeMatrix } from "../../studies/deid/type-matrix.ts";
import { planWorkflow } from "../../studies/deid/workflow.ts";
import { curveSubjects, modelSubjects, reportSubjects } from "../../studies/drill/deid.ts";
import { ablationSubjects, customSubjects, typeSubjects } from "../../studies/drill/deid-experiments.ts";
import { CLAIMS_GUIDE, claimOutcomes, claimsFinding, claimsReading, claimsView } from "../../views/claims.ts";
import { ablationView } from "../../views/deid/ablation.ts";
import { combinedView } from "../../views/deid/combined.ts";
import { corpusTableView } from "../../views/deid/corpus-table.ts";
import { curvesView } from "../../views/deid/curves.ts";
import { customView } from "../../views/deid/custom.ts";
import { familiesView } from "../../views/deid/families.ts";
import {
  ablationFinding,
  combinedFinding,
  corpusFinding,
  curvesFinding,
  customFinding,
  familiesFinding,
  typeMatrixFinding,
  workflowFinding,
} from "../../views/deid/findings.ts";
import { deidMethods } from "../../views/deid/methods.ts";
import {
  ablationReading,
  combinedReading,
  corpusReading,
  curvesReading,
  customReading,
  familiesReading,
  typeMatrixReading,
} from "../../views/deid/readings.ts";
import { typeMatrixView } from "../../views/deid/type-matrix.ts";
import { workflowView } from "../../views/deid/workflow.ts";
import type { HeatScale } from "../../views/heatmap.ts";
import { publishedFindings } from "../../views/published-claims.ts";
import { cell, type Notebook, type SpotCheck } from "../cell.ts";
import { SYNTHETIC } from "../evidence.ts";
import { STARTERS } from "./starters.ts";

const MODEL_SETTINGS = [
  "match",
  "strictIob2",
  "lexiconsPerFold",
  "fitTestWords",
  "families",
  ...Object.keys({ ...PENALTY_PARAMETERS, ...FEATURE_PARAMETERS }),
];
const codeOf = (name: string): string[] => [`studies/deid/${name}.ts`, `views/deid/${name}.ts`];

const SMALLEST_TYPE: SpotCheck = {
  name: "the rows of MA reports",
  settings: { type: "MA" },
  covers: ({ type }) => type === "MA",
};

export const deidNotebook: Notebook<DeidSetup> = {
  study: deidStudy,
  paper: PAUL,
  name: "De-identification",
  starters: STARTERS,
  methods: deidMethods,
  evidence: [
    {
      id: "meddocan",
      name: "MEDDOCAN",
      caveat: "MEDDOCAN is Spanish case reports of one type, with identifiers that were written into them.",
      corpora: [{ role: "corpus", dataset: "meddocan" }],
      snapshot: "public/deid.json",
    },
    { ...SYNTHETIC, snapshot: "deid.json" },
  ],
  spotCheck: ({ synthetic, settings }) => (synthetic && settings.type === "all" ? SMALLEST_TYPE : undefined),
  cells: [
    cell({
      id: "table-1",
      number: "Table 1",
      title: "Reports, tokens and identifiers of each type",
      topic: "The reports",
      controls: ["seed"],
      ignores: MODEL_SETTINGS,
      published: { reports: [...PUBLISHED_REPORTS].map(([type, reports]) => ({ type, reports })) },
      code: codeOf("corpus-table"),
      plan: planCorpusTable,
      view: (findings, { synthetic }) => corpusTableView(findings, synthetic),
      finding: corpusFinding,
      guide:
        "Filled bars count this corpus, and hollow ones the paper's reports, which are private. " +
        "Choose a bar to read what it counts.",
      reading: corpusReading,
      subjects: reportSubjects,
    }),
    cell({
      id: "figure-1",
      number: "Figure 1",
      title: "The two experiments, with the sizes of this run",
      topic: "Two experiments",
      controls: ["folds", "seed"],
      ignores: MODEL_SETTINGS,
      code: codeOf("workflow"),
      plan: planWorkflow,
      view: workflowView,
      finding: workflowFinding,
      guide:
        "Each experiment runs once for each type of report. No model is tested on a report that it was trained on.",
    }),
    cell({
      id: "figure-2",
      number: "Figure 2",
      title: "Precision, recall and F1 of each feature family by itself",
      topic: "Each family alone",
      controls: ["type", "shapeWithWord", "equalWindows", "colours", "seed"],
      ignores: ["families"],
      published: { scores: PUBLISHED_FAMILIES.map(({ model, ...score }) => ({ family: model, ...score })) },
      code: codeOf("families"),
      plan: planFamilies,
      view: (findings, { synthetic, settings }) => familiesView(findings, synthetic, settings.colours as HeatScale),
      finding: familiesFinding,
      guide:
        "A bar, with its 95% interval, is a mean over all labels, so rare and hard ones can pull it well below the grid's cells. " +
        "In the grid, bluer is better; choose a cell to read its sentences.",
      reading: familiesReading,
      subjects: modelSubjects,
    }),
    cell({
      id: "table-2",
      number: "Table 2",
      title: "Four feature families against all ten",
      topic: "Four, or all ten?",
      controls: ["type", "match", "seed"],
      ignores: ["families"],
      published: { scores: PUBLISHED_COMBINED },
      code: codeOf("combined"),
      plan: planCombined,
      view: (findings, { synthetic }) => combinedView(findings, synthetic),
      finding: combinedFinding,
      guide:
        "Each dot is a model's F1, and the bar through it a 95% interval: how far the score might move on other reports like these. " +
        "Where a row's two dots meet, the other six families add little or nothing.",
      reading: combinedReading,
      subjects: modelSubjects,
    }),
    cell({
      id: "figure-3",
      number: "Figure 3",
      title: "F1 against the number of training reports",
      topic: "How many reports?",
      controls: ["type", "folds", "seed"],
      ignores: ["families"],
      code: codeOf("curves"),
      plan: planCurves,
      view: (findings, { synthetic }) => curvesView(findings, synthetic),
      finding: curvesFinding,
      guide:
        "The line is the mean F1 of models trained on that many reports, and the band runs from the worst of them to the best. " +
        "Where a curve flattens, dashes mark the fewest reports that come within 0.01 of its best.",
      reading: curvesReading,
      subjects: curveSubjects,
    }),
    cell({
      id: "custom",
      number: "Chosen set",
      title: "Any set of feature families against the paper's four",
      topic: "A set of your own",
      controls: ["families", "c1", "c2", "match", "folds", "shapeWithWord", "equalWindows", "seed"],
      code: [...codeOf("custom"), "studies/deid/chosen.ts"],
      plan: planCustom,
      view: customView,
      finding: customFinding,
      guide:
        "Left of zero the paper's four do better, and right of it the chosen set does. " +
        "Where a bar, the 95% interval, crosses zero, the difference could be chance.",
      reading: customReading,
      subjects: customSubjects,
    }),
    cell({
      id: "ablation",
      number: "Ablation",
      title: "The change in F1 when one family of the chosen set is left out",
      topic: "One family left out",
      controls: ["families", "shapeWithWord", "equalWindows", "seed"],
      code: codeOf("ablation"),
      plan: planAblation,
      view: ablationView,
      finding: ablationFinding,
      guide:
        "The further left a dot is, the more that family gave which the rest could not. " +
        "Its bar is a 95% interval.",
      reading: ablationReading,
      subjects: ablationSubjects,
    }),
    cell({
      id: "types",
      number: "Types",
      title: "The chosen set, trained on one report type and tested on another",
      topic: "Across report types",
      controls: ["families", "folds", "colours", "seed"],
      code: [...codeOf("type-matrix"), "studies/deid/across-types.ts"],
      plan: planTypeMatrix,
      view: (findings, { synthetic, settings }) => typeMatrixView(findings, settings.colours as HeatScale, synthetic),
      finding: typeMatrixFinding,
      guide:
        "Compare down a column, where the same reports test every model. " +
        "The framed cell is the model that was trained on their own type.",
      reading: typeMatrixReading,
      subjects: typeSubjects,
    }),
    cell({
      id: "claims",
      number: "Claims",
      title: "The paper's claims, judged on this corpus",
      topic: "Do the claims hold?",
      controls: ["equalWindows", "seed"],
      ignores: ["families"],
      code: [
        "studies/deid/claims.ts",
        "studies/deid/ties.ts",
        "studies/paper-claims.ts",
        "studies/claims.ts",
        "studies/marks.ts",
      ],
      published: { findings: publishedFindings("P") },
      plan: planDeidClaims,
      view: claimsView,
      finding: claimsFinding,
      guide: CLAIMS_GUIDE,
      reading: claimsReading,
      outcomes: claimOutcomes,
    }),
  ],
};
