import {
  budgetSubjects,
  coverageSubjects,
  discussionSubjects,
  divergenceSubjects,
  permutationSubjects,
  siteSubjects,
  testSetSubjects,
  transferSubjects,
} from "../../studies/drill/portability.ts";
import { planBudget } from "../../studies/portability/budget.ts";
import { planPortabilityClaims } from "../../studies/portability/claims.ts";
import { planSiteTable } from "../../studies/portability/corpus-table.ts";
import { planCoverage } from "../../studies/portability/coverage.ts";
import { planDiscussion } from "../../studies/portability/discussion.ts";
import { planDivergence } from "../../studies/portability/divergence.ts";
import { planPipeline } from "../../studies/portability/pipeline.ts";
import {
  byMatch,
  DISCUSSION_ROWS,
  PUBLISHED_CORPORA,
  PUBLISHED_ENTITIES,
  PUBLISHED_PERMUTATION,
  PUBLISHED_RECIPES,
  PUBLISHED_SIMILARITY,
  PUBLISHED_TRANSFER,
  ZHOU,
} from "../../studies/portability/published.ts";
import { planRecipes } from "../../studies/portability/recipes.ts";
import { planPermutation } from "../../studies/portability/robustness.ts";
import { type PortabilitySetup, portabilityStudy } from "../../studies/portability/setup.ts";
import { planTestSets } from "../../studies/portability/test-sets.ts";
import { planTransfer } from "../../studies/portability/transfer.ts";
import { CLAIMS_GUIDE, claimOutcomes, claimsFinding, claimsReading, claimsView } from "../../views/claims.ts";
import { budgetView } from "../../views/portability/budget.ts";
import { siteTableView } from "../../views/portability/corpus-table.ts";
import { coverageView } from "../../views/portability/coverage.ts";
import { discussionView } from "../../views/portability/discussion.ts";
import { divergenceView } from "../../views/portability/divergence.ts";
import {
  budgetFinding,
  coverageFinding,
  discussionFinding,
  divergenceFinding,
  permutationFinding,
  pipelineFinding,
  recipesFinding,
  sitesFinding,
  testSetsFinding,
  transferFinding,
} from "../../views/portability/findings.ts";
import { portabilityMethods } from "../../views/portability/methods.ts";
import { pipelineView } from "../../views/portability/pipeline.ts";
import {
  budgetReading,
  coverageReading,
  discussionReading,
  divergenceReading,
  permutationReading,
  sitesReading,
  testSetsReading,
  transferReading,
} from "../../views/portability/readings.ts";
import { recipesView } from "../../views/portability/recipes.ts";
import { permutationView } from "../../views/portability/robustness.ts";
import { PUBLISHED_SETS, testSetsView } from "../../views/portability/test-sets.ts";
import { transferView } from "../../views/portability/transfer.ts";
import { publishedFindings } from "../../views/published-claims.ts";
import { cell, type Notebook } from "../cell.ts";
import { SYNTHETIC } from "../evidence.ts";
import { GUIDES } from "./guides.ts";
import { STARTERS } from "./starters.ts";
import { exactRows, neuralTolerance } from "./tolerance.ts";

/** The settings that only some exhibits read. */
const PARTICULAR = [
  "models",
  "mostRuns",
  "adapt",
  "mostPieces",
  "resplit",
  "idf",
  "lenient",
  "ecrTest",
  "ecrSplitZero",
  "curveModel",
  "fitTestWords",
];
/** Those that an exhibit reads by scoring the chosen models. */
const TRIALS = ["models", "mostRuns", "adapt", "mostPieces", "resplit", "fitTestWords"];
const allBut = (...read: string[]): string[] => PARTICULAR.filter((name) => !read.includes(name));
const codeOf = (name: string): string[] => [`studies/portability/${name}.ts`, `views/portability/${name}.ts`];

export const portabilityNotebook: Notebook<PortabilitySetup> = {
  study: portabilityStudy,
  paper: ZHOU,
  name: "Portability",
  starters: STARTERS,
  methods: portabilityMethods,
  evidence: [
    {
      id: "diseases",
      name: "NCBI-disease to BC5CDR",
      caveat:
        "NCBI-disease and BC5CDR are abstracts with diseases marked by different rules, so that move is not one between hospitals.",
      corpora: [
        { role: "source", dataset: "ncbi-disease", map: ["*=Disease"] },
        { role: "target", dataset: "bc5cdr", map: ["Chemical="] },
      ],
      settings: { mostRuns: 1, adapt: false, mostPieces: 200_000 },
      encoder: "distilbert",
      snapshot: "public/portability.json",
    },
    { ...SYNTHETIC, settings: { mostRuns: 2 }, snapshot: "portability.json" },
  ],
  spotCheck: exactRows,
  tolerance: neuralTolerance,
  cells: [
    cell({
      id: "figure-1",
      number: "Figure 1",
      title: "The pipeline, with the sizes of this run",
      controls: ["models", "swap", "resplit", "seed"],
      ignores: allBut("models", "mostRuns", "adapt", "resplit"),
      code: codeOf("pipeline"),
      plan: planPipeline,
      view: pipelineView,
      topic: "Three ways to a model",
      finding: pipelineFinding,
      guide: GUIDES.pipeline,
    }),
    cell({
      id: "table-1",
      number: "Table 1",
      title: "The two corpora, and how alike they are",
      controls: ["divergence", "idf", "seed"],
      ignores: allBut("resplit", "idf"),
      published: {
        corpora: PUBLISHED_CORPORA,
        entities: PUBLISHED_ENTITIES,
        similarity: [PUBLISHED_SIMILARITY],
      },
      code: codeOf("corpus-table"),
      plan: planSiteTable,
      view: siteTableView,
      topic: "How the sites differ",
      finding: sitesFinding,
      guide: GUIDES.sites,
      reading: sitesReading,
      subjects: siteSubjects,
    }),
    cell({
      id: "table-2",
      number: "Table 2",
      title: "CRFs and BiLSTM-CRFs at the target site: direct, refined and local",
      controls: ["models", "swap", "divergence", "lenient", "colours", "seed"],
      ignores: allBut("models", "mostRuns", "resplit", "fitTestWords", "lenient"),
      published: { scores: byMatch(PUBLISHED_TRANSFER) },
      code: codeOf("transfer"),
      plan: planTransfer,
      view: transferView,
      topic: "Training further",
      finding: transferFinding,
      guide: GUIDES.transfer,
      reading: transferReading,
      subjects: transferSubjects,
    }),
    cell({
      id: "table-3",
      number: "Table 3",
      title: "Transformers at the target site, by how their encoder was prepared",
      controls: ["swap", "divergence", "lenient", "mostRuns", "adapt", "mostPieces", "seed"],
      ignores: allBut("models", "mostRuns", "adapt", "mostPieces", "resplit", "lenient"),
      published: { scores: byMatch(PUBLISHED_RECIPES) },
      code: [...codeOf("recipes"), "studies/portability/encoders.ts"],
      plan: planRecipes,
      view: recipesView,
      topic: "Transformers",
      finding: recipesFinding,
      guide: GUIDES.recipes,
      reading: transferReading,
      subjects: transferSubjects,
    }),
    cell({
      id: "table-4",
      number: "Table 4",
      title: "F1 when every entity is swapped for an unseen one",
      controls: ["models", "lenient", "seed"],
      ignores: allBut(...TRIALS, "lenient"),
      published: { scores: byMatch(PUBLISHED_PERMUTATION) },
      code: codeOf("robustness"),
      plan: planPermutation,
      view: permutationView,
      topic: "Unseen entities",
      finding: permutationFinding,
      guide: GUIDES.permutation,
      reading: permutationReading,
      subjects: permutationSubjects,
    }),
    cell({
      id: "figure-2",
      number: "Figure 2",
      title: "The direct models on three test sets",
      controls: ["models", "swap", "divergence", "seed"],
      ignores: allBut(...TRIALS, "lenient"),
      published: { scores: byMatch(PUBLISHED_SETS) },
      code: codeOf("test-sets"),
      plan: planTestSets,
      view: testSetsView,
      topic: "The cost of moving",
      finding: testSetsFinding,
      guide: GUIDES.testSets,
      reading: testSetsReading,
      subjects: testSetSubjects,
    }),
    cell({
      id: "figure-3",
      number: "Figure 3",
      title: "F1 and recall by entity coverage ratio",
      controls: ["models", "ecrTest", "ecrSplitZero", "seed"],
      ignores: allBut(...TRIALS, "ecrTest", "ecrSplitZero"),
      code: codeOf("coverage"),
      plan: planCoverage,
      view: coverageView,
      topic: "Familiar entities",
      finding: coverageFinding,
      guide: GUIDES.coverage,
      reading: coverageReading,
      subjects: coverageSubjects,
    }),
    cell({
      id: "discussion",
      number: "Discussion",
      title: "Density, gains, mentions found, and the drop against similarity",
      controls: ["models", "idf", "seed"],
      ignores: allBut(...TRIALS, "idf"),
      published: { figures: DISCUSSION_ROWS },
      code: codeOf("discussion"),
      plan: planDiscussion,
      view: discussionView,
      topic: "Foreseeing the drop",
      finding: discussionFinding,
      guide: GUIDES.discussion,
      reading: discussionReading,
      subjects: discussionSubjects,
    }),
    cell({
      id: "budget",
      number: "Budget",
      title: "F1 against the number of documents annotated at the target",
      controls: ["curveModel", "divergence", "seed"],
      ignores: allBut(...TRIALS, "curveModel"),
      code: codeOf("budget"),
      plan: planBudget,
      view: budgetView,
      topic: "How much to label",
      finding: budgetFinding,
      guide: GUIDES.budget,
      reading: budgetReading,
      subjects: budgetSubjects,
    }),
    cell({
      id: "divergence",
      number: "Divergence",
      title: "The drop in F1 against how differently the sites write",
      controls: ["curveModel", "swap", "seed"],
      ignores: allBut("mostRuns", "mostPieces", "curveModel", "idf", "fitTestWords"),
      code: codeOf("divergence"),
      plan: planDivergence,
      view: divergenceView,
      topic: "More distant sites",
      finding: divergenceFinding,
      guide: GUIDES.divergence,
      reading: divergenceReading,
      subjects: divergenceSubjects,
    }),
    cell({
      id: "claims",
      number: "Claims",
      topic: "Do the claims hold?",
      title: "The paper's claims, judged on these corpora",
      controls: ["models", "swap", "divergence", "seed"],
      ignores: allBut(...TRIALS, "idf", "lenient"),
      code: ["studies/portability/claims.ts", "studies/paper-claims.ts", "studies/claims.ts", "studies/marks.ts"],
      published: { findings: publishedFindings("Z") },
      plan: planPortabilityClaims,
      view: claimsView,
      finding: claimsFinding,
      guide: CLAIMS_GUIDE,
      reading: claimsReading,
      outcomes: claimOutcomes,
    }),
  ],
};
