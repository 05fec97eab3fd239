import { job } from "../../core/jobs.ts";
import { counted } from "../../core/wording.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { above, below, type Case, type ClaimFindings, judgeClaims } from "../claims.ts";
import type { Plan } from "../study.ts";
import { similarityLeadStage } from "./corpus-stages.ts";
import { similarityJob } from "./corpus-table.ts";
import { readingHints } from "./costs.ts";
import { coverageJob } from "./coverage.ts";
import { correlate, labelDrops } from "./discussion.ts";
import { transformerLeads } from "./leads.ts";
import { MODEL_FAMILIES, type ModelFamily, needsEncoder, type Strategy, type TestSet } from "./models.ts";
import { scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { bothWhole } from "./sites.ts";
import { allTrials } from "./trials.ts";

const Z1 = above("Z1", "Entities are more alike than whole texts", "Mean label similarity less that of the whole text");
const Z2 = above("Z2", "Every model drops on the other site", "Direct micro F1 at the source less that at the target");
const Z3 = above("Z3", "The transformer transfers best", "Its direct F1 at the target less the best of the others");
const Z4 = above("Z4", "Refinement helps", "Refined less direct micro F1 at the target");
const Z5 = above("Z5", "A refined transformer is as good as a local one", "Refined less local, against −0.01", -0.01);
const Z6 = above(
  "Z6",
  "The transformer loses least under permutation",
  "The smallest of the others' drops less its own",
);
const Z7 = above(
  "Z7",
  "Its lead is largest on rare entities",
  "Its lead in recall below an ECR of 0.67, less that above",
);
const Z8 = below("Z8", "The drop falls as similarity rises", "Pearson's r over the labels, with its Fisher interval");

const FEWEST_LABELS = 5;

/** The paper's eight claims, each judged on these corpora. */
export function planPortabilityClaims(setup: PortabilitySetup): Plan<ClaimFindings> {
  const { families, labels, settings, sites } = setup;
  const transformer = families.filter(needsEncoder);
  const trials = [...allTrials(setup, ["direct", "refined"]), ...allTrials(setup, ["local"], transformer)];
  const coverage = (transformer.length ? trials : []).flatMap((each) =>
    each.strategy === "direct" ? coverageJob(each, "source") : [],
  );
  const similarity = similarityJob(setup);
  const whole = bothWhole(sites);
  const hints = readingHints("Resampling the similarities", whole.characters, 5);
  const lead = job(similarityLeadStage, { labels, idf: settings.idf, seed: settings.seed }, whole.inputs, hints);
  return scoredPlan(setup, trials, [similarity, lead, ...coverage], (scorer) => {
    const { results } = scorer;
    const alike = results.get(lead);
    if (!results.complete || !alike) return judgeClaims([]);
    const f1 = (family: ModelFamily, strategy: Strategy, set: TestSet): Statistic =>
      scorer.mean(scorer.representatives(trials, family, strategy), set);
    const everyFamily = (statistic: (family: ModelFamily) => Statistic): Case[] =>
      families.map((family) => ({ name: MODEL_FAMILIES[family], ...scorer.estimate(statistic(family)) }));
    const drops = labelDrops(setup, scorer, trials, results.get(similarity));
    const scored = Math.min(...drops.map(({ length }) => length));
    const leads = transformerLeads(setup, scorer, trials);
    const findings = judgeClaims([
      [Z1, alike.value === null ? "No label has a similarity" : [{ name: "All labels", ...alike }]],
      [Z2, everyFamily((family) => difference(f1(family, "direct", "source"), f1(family, "direct", "target")))],
      [Z3, leads.transfer],
      [Z4, everyFamily((family) => difference(f1(family, "refined", "target"), f1(family, "direct", "target")))],
      [Z5, leads.refinement],
      [Z6, leads.permutation],
      [Z7, leads.coverage],
      [
        Z8,
        scored < FEWEST_LABELS
          ? `Needs ${FEWEST_LABELS} labels with a score at both sites, and has ${counted(scored, "label")}`
          : families.map((family, i) => ({ name: MODEL_FAMILIES[family], ...correlate(drops[i]) })),
      ],
    ]);
    findings.notes.push(...scorer.describeRepresentatives(trials, families));
    if (!setup.synthetic) return findings;
    for (const row of [...findings.rows, ...findings.cases]) if (row.id === Z1.id) row.verdict = "built in";
    findings.notes.unshift("Z1 is built in: the synthetic sites were calibrated to the paper's similarities.");
    return findings;
  });
}
