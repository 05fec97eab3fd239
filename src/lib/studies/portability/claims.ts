import { groupBy } from "../../core/collections.ts";
import { job } from "../../core/jobs.ts";
import { counted } from "../../core/wording.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { type Case, type ClaimFindings, judgeClaims, type MarkRow } from "../claims.ts";
import { marked, transductive, turnsOn, turnsOnSeed, withMarks } from "../marks.ts";
import { CLAIMS } from "../paper-claims.ts";
import type { Match } from "../rows.ts";
import type { Plan } from "../study.ts";
import { similarityLeadStage } from "./corpus-stages.ts";
import { similarityJob } from "./corpus-table.ts";
import { readingHints } from "./costs.ts";
import { coverageJob } from "./coverage.ts";
import { correlate, labelDrops } from "./discussion.ts";
import { transformerLeads } from "./leads.ts";
import { microMeasure } from "./measures.ts";
import { MODEL_FAMILIES, type ModelFamily, needsEncoder, type Strategy, type TestSet } from "./models.ts";
import { scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { bothWhole } from "./sites.ts";
import { allTrials, type Trial } from "./trials.ts";

const { Z1, Z2, Z3, Z4, Z5, Z6, Z7, Z8 } = CLAIMS;

const FEWEST_LABELS = 5;
/** A stronger baseline than the paper's, which may stand for its family. */
const OUR_CRF = "crf-m4";
const DISTILBERT = { layers: 6, hidden: 768, intermediate: 3072 };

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
    const judge = (chosen: Trial[], match: Match): ClaimFindings => {
      const f1 = (family: ModelFamily, strategy: Strategy, set: TestSet): Statistic =>
        scorer.mean(scorer.representatives(chosen, family, strategy), set, microMeasure(), match);
      const everyFamily = (statistic: (family: ModelFamily) => Statistic): Case[] =>
        families.map((family) => ({ name: MODEL_FAMILIES[family], ...scorer.estimate(statistic(family)) }));
      const drops = labelDrops(setup, scorer, chosen, results.get(similarity), match);
      const scored = Math.min(...drops.map(({ length }) => length));
      const leads = transformerLeads(setup, scorer, chosen, match);
      return judgeClaims([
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
    };
    const findings = judge(trials, "strict");
    findings.notes.push(...scorer.describeRepresentatives(trials, families));
    if (setup.synthetic) {
      for (const row of [...findings.rows, ...findings.cases]) if (row.id === Z1.id) row.verdict = "built in";
      findings.notes.unshift("Z1 is built in: the synthetic sites were calibrated to the paper's similarities.");
    }
    // With given splits, all the runs of a CRF are one.
    const runs = [...groupBy(trials, ({ run }) => run).values()];
    const isSingle = runs.every((run) => run.every(({ model }, i) => model.key === runs[0][i].model.key));
    const ofModels = [Z2, Z3, Z4, Z5, Z6, Z7, Z8];
    const papers = trials.filter(({ variant }) => variant !== OUR_CRF);
    const usesOurs = scorer.representatives(trials, "crf").some(({ variant }) => variant === OUR_CRF);
    return withMarks(findings, [
      ...tooSmall(setup),
      ...turnsOn("with lenient matching", findings, judge(trials, "lenient")),
      ...(usesOurs ? turnsOn("without our CRF on M4 features", findings, judge(papers, "strict")) : []),
      ...(isSingle
        ? marked(ofModels, "a single run")
        : turnsOnSeed(
            findings,
            runs.map((run) => judge(run, "strict")),
          )),
      // The general encoder alone learns nothing from the unlabelled text.
      ...transductive(
        ofModels.filter((claim) => claim !== Z5 || settings.adapt),
        setup,
      ),
      ...marked([Z7], "not tried", "with lenient matching"),
    ]);
  });
}

/** Marks the claims about a full-size BERT, if an encoder that was run is smaller than DistilBERT. */
function tooSmall({ encoders: { general, clinical }, settings }: PortabilitySetup): MarkRow[] {
  const used = settings.adapt && clinical ? [general, clinical] : [general];
  const small = used.find(({ config }) => layerWeights(config) < layerWeights(DISTILBERT));
  return small ? marked([Z3, Z5, Z6, Z7], "not a fair test", `${small.title} is smaller than DistilBERT`) : [];
}

/** The weights of the attention and feed-forward matrices. Embeddings are left out: a large vocabulary is no depth. */
function layerWeights({ layers, hidden, intermediate }: typeof DISTILBERT): number {
  return layers * hidden * (4 * hidden + 2 * intermediate);
}
