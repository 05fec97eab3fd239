import { isJob, job } from "../../core/jobs.ts";
import { mean, ratio } from "../../core/math.ts";
import { type Findings, notesOf, type Plan, rounded, withoutJobs } from "../study.ts";
import { readingHints } from "./costs.ts";
import { pretrained } from "./encoders.ts";
import { needsEncoder, type Recipe, type SiteRole, STRATEGIES, type Strategy, type VariantId } from "./models.ts";
import { scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { bothWhole } from "./sites.ts";
import { columnsOf, compareColumns, describeRuns, type ModelComparison } from "./transfer.ts";
import { adaptationReportStage } from "./transformer-stages.ts";
import { allTrials } from "./trials.ts";

/** One masked-LM stage of a recipe. */
type Adaptation = { recipe: Recipe; site: SiteRole };

export interface RecipeFindings extends Findings, ModelComparison {
  rows: ModelComparison["rows"];
  /** `found_at_…` count the added words that a site's labelled text holds. Losses are on held-out text. */
  stages: (Adaptation & {
    added_words: number;
    found_at_source: number;
    found_at_target: number;
    pieces_trained: number;
    loss_before: number | null;
    loss_after: number | null;
  })[];
  /** Means over the runs. */
  cuts: { model: VariantId; strategy: Strategy; pieces_trained: number | null; share_seen: number | null }[];
  /** The first few added words, where they are not the reader's. */
  splits: { recipe: Recipe; word: string; before: string }[];
}

const ADAPTATIONS: Adaptation[] = [
  { recipe: "clinical", site: "source" },
  { recipe: "frequent", site: "source" },
  { recipe: "terms", site: "source" },
  { recipe: "terms", site: "target" },
];
const SPLITS_SHOWN = 6;
const LEFT_OUT = "This table is the transformers'. Choose them among the models to run it.";

/** Table 3: the transformers on the target's test set, and what each stage of their recipes did. */
export function planRecipes(setup: PortabilitySetup): Plan<RecipeFindings> {
  const families = setup.families.filter(needsEncoder);
  const empty = { rows: [], anova: [], training: [], stages: [], cuts: [], splits: [] };
  if (!families.length) return withoutJobs({ ...empty, notes: [LEFT_OUT] });
  const trials = allTrials(setup, STRATEGIES, families);
  const whole = bothWhole(setup.sites);
  const hints = readingHints("Looking for the added words", whole.characters, 3);
  const stages = (setup.settings.adapt ? ADAPTATIONS : []).flatMap((stage) => {
    const adapted = pretrained(setup, stage.recipe, stage.site);
    const base = pretrained(setup, "clinical", stage.site);
    const inputs = { base, adapted, ...whole.inputs };
    return isJob(adapted) ? { stage, report: job(adaptationReportStage, null, inputs, hints) } : [];
  });
  const isPublic = (recipe: Recipe): boolean => (recipe === "terms" ? !setup.encoders.hasOwnTerms : setup.synthetic);
  const reports = stages.map(({ report }) => report);
  return scoredPlan(setup, trials, reports, (scorer) => {
    const columns = columnsOf(scorer, trials);
    const done = stages.flatMap(({ stage, report }) => {
      const result = scorer.results.get(report);
      return result ? { stage, ...result } : [];
    });
    return {
      ...compareColumns(scorer, columns, setup.labels),
      stages: done.map(({ stage, splits = [], found, cuts, heldOut }) => ({
        ...stage,
        added_words: splits.length,
        found_at_source: found.source,
        found_at_target: found.target,
        pieces_trained: cuts?.piecesTrained ?? 0,
        loss_before: rounded(heldOut?.before),
        loss_after: rounded(heldOut?.after),
      })),
      cuts: columns.map(({ trials, ...column }) => {
        const cuts = trials.flatMap(({ report }) => scorer.results.get(report)?.cuts ?? []);
        return {
          ...column,
          pieces_trained: rounded(mean(cuts.map(({ piecesTrained }) => piecesTrained))),
          share_seen: rounded(mean(cuts.flatMap(({ windowsSeen, windows }) => ratio(windowsSeen, windows) ?? []))),
        };
      }),
      splits: done.flatMap(({ stage: { recipe, site }, splits = [] }) =>
        (site === "source" && isPublic(recipe) ? splits.slice(0, SPLITS_SHOWN) : []).map(({ word, before }) => ({
          recipe,
          word,
          before: before.join(" "),
        })),
      ),
      notes: notesOf(
        ...describeRuns(scorer, columns, setup.runs.length),
        setup.settings.adapt &&
          `The terms are from ${setup.encoders.hasOwnTerms ? "your list" : "a general oncology list that is model-written"}.`,
      ),
    };
  });
}
