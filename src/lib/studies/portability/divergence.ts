import { job } from "../../core/jobs.ts";
import { counted } from "../../core/wording.ts";
import { difference } from "../../stats/bootstrap.ts";
import { type Findings, type Plan, rounded, withoutJobs } from "../study.ts";
import { divergedStage } from "./corpus-stages.ts";
import { similarityJob } from "./corpus-table.ts";
import { planLexicons, syntheticPool } from "./lexicons.ts";
import { ROLES, VARIANTS } from "./models.ts";
import { scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { perSite, type SitePart, type StudySite } from "./sites.ts";
import { type Trial, trial } from "./trials.ts";

type Measured = "text_similarity" | "source_f1" | "target_f1" | "drop" | "low" | "high";

export interface DivergenceFindings extends Findings {
  rows: ({ divergence: number } & Record<Measured, number | null>)[];
}

/** The study with the same patients in the same splits, but with site B and its pool written at another divergence. */
function atDivergence(setup: PortabilitySetup, divergence: number): PortabilitySetup {
  const { settings, sizes, givenVectors } = setup;
  if (divergence === settings.divergence) return setup;
  const { seed } = settings;
  const diverged = (site: StudySite): StudySite => ({
    ...site,
    part(positions: number[]): SitePart {
      const ids = positions.map((i) => site.documents[i].id);
      const hints = { title: `Generating site B at divergence ${divergence}`, seconds: 0.2, transient: true };
      return { ...site.part(positions), input: job(divergedStage, { seed, divergence, ids }, {}, hints) };
    },
  });
  const sites = perSite((role) =>
    setup.sites[role].corpus.letter === "B" ? diverged(setup.sites[role]) : setup.sites[role],
  );
  const runs = setup.runs.slice(0, sizes.curveRuns).map((run) => ({
    index: run.index,
    ...perSite((role) => {
      const { train, dev, test } = run[role];
      const { part } = sites[role];
      return { train: part(train.positions), dev: part(dev.positions), test: part(test.positions) };
    }),
  }));
  const pool = syntheticPool({ ...settings, divergence }, sizes);
  return { ...setup, sites, runs, pool, lexicons: planLexicons(pool, givenVectors, sizes, settings) };
}

/** At each divergence, the direct model of each run, tested at both sites. A reader's own corpora have none. */
export function divergenceLevels(
  setup: PortabilitySetup,
): { divergence: number; trials: Trial[]; level: PortabilitySetup }[] {
  const { synthetic, sizes, settings } = setup;
  return (synthetic ? sizes.divergences : []).map((divergence) => {
    const level = atDivergence(setup, divergence);
    const runs = level.runs.slice(0, sizes.curveRuns);
    return { divergence, level, trials: runs.map((run) => trial(level, run, settings.curveModel, "direct", ROLES)) };
  });
}

const OWN_CORPORA =
  "This exhibit rewrites the synthetic site B with more or fewer habits of its own, which cannot be done to real " +
  "corpora. Figure 2 shows the drop between them, and Table 1 how alike they are.";

/** The direct model's drop from the source to the target, against how differently site B writes. */
export function planDivergence(setup: PortabilitySetup): Plan<DivergenceFindings> {
  if (!setup.synthetic) return withoutJobs({ rows: [], notes: [OWN_CORPORA] });
  const { curveModel } = setup.settings;
  const levels = divergenceLevels(setup);
  const all = levels.flatMap(({ trials }) => trials);
  const similarities = levels.map(({ level }) => similarityJob(level));
  return scoredPlan(setup, all, similarities, (scorer) => ({
    rows: levels.flatMap(({ divergence, trials }, i) => {
      const done = scorer.finished(trials);
      if (!done.length) return [];
      const [home, away] = ROLES.map((role) => scorer.mean(done, role));
      const { value: drop, low, high } = scorer.estimate(difference(home, away));
      const text_similarity = rounded(scorer.results.get(similarities[i])?.overall);
      return { divergence, text_similarity, source_f1: rounded(home(0)), target_f1: rounded(away(0)), drop, low, high };
    }),
    notes: [
      `${VARIANTS[curveModel].name}: means over ${counted(setup.sizes.curveRuns, "run")}, with unlabelled text generated and learned from anew at each divergence.`,
    ],
  }));
}
