import { job } from "../../core/jobs.ts";
import { counted } from "../../core/wording.ts";
import { difference } from "../../stats/bootstrap.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import { divergedStage } from "./corpus-stages.ts";
import { similarityJob } from "./corpus-table.ts";
import { planLexicons, syntheticPool } from "./lexicons.ts";
import { ROLES, VARIANTS } from "./models.ts";
import { scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { perSite, type SitePart, type StudySite } from "./sites.ts";
import { trial } from "./trials.ts";

export interface DivergenceFindings extends Findings {
  rows: {
    divergence: number;
    text_similarity: number | null;
    source_f1: number | null;
    target_f1: number | null;
    drop: number | null;
    low: number | null;
    high: number | null;
  }[];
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

const OWN_CORPORA =
  "This exhibit rewrites the synthetic site B with more or fewer habits of its own, which cannot be done to your " +
  "corpora. Figure 2 shows the drop between them, and Table 1 how alike they are.";

/** The direct model's drop from the source to the target, against how differently site B writes. */
export function planDivergence(setup: PortabilitySetup): Plan<DivergenceFindings> {
  if (!setup.synthetic) return { jobs: [], reduce: () => ({ rows: [], notes: [OWN_CORPORA] }) };
  const { curveModel } = setup.settings;
  const { curveRuns, divergences } = setup.sizes;
  const levels = divergences.map((divergence) => {
    const level = atDivergence(setup, divergence);
    const trials = level.runs.slice(0, curveRuns).map((run) => trial(level, run, curveModel, "direct", ROLES));
    return { divergence, trials, similarity: similarityJob(level) };
  });
  const all = levels.flatMap(({ trials }) => trials);
  const similarities = levels.map(({ similarity }) => similarity);
  return scoredPlan(setup, all, similarities, (scorer) => ({
    rows: levels.flatMap(({ divergence, trials, similarity }) => {
      const done = scorer.finished(trials);
      if (!done.length) return [];
      const [home, away] = ROLES.map((role) => scorer.mean(done, role));
      const { value, ...interval } = scorer.estimate(difference(home, away));
      const text_similarity = rounded(scorer.results.get(similarity)?.overall ?? null);
      return {
        divergence,
        text_similarity,
        source_f1: rounded(home(0)),
        target_f1: rounded(away(0)),
        drop: value,
        ...interval,
      };
    }),
    notes: [
      `${VARIANTS[curveModel].name}: means over ${counted(curveRuns, "run")}, with unlabelled text generated and learned from anew at each divergence.`,
    ],
  }));
}
