import { compareText, getOrCreate } from "../../core/collections.ts";
import { hashOf } from "../../core/hash.ts";
import { type Job, job, type Resource } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import { characterCount } from "../../corpus/splits.ts";
import { LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import { readingHints } from "../portability/costs.ts";
import {
  type MatchCounts,
  matchStage,
  reportStage,
  type Trained,
  type TrainingReport,
} from "../portability/model-stages.ts";
import { MODEL_FAMILIES, type ModelFamily } from "../portability/models.ts";
import type { Predictions } from "../predictions.ts";
import { lexiconJobs, textOnly } from "../stages/lexicon.ts";
import { MODEL_PLANS, type TrainingInputs } from "./models.ts";
import type { LocalSite, TransferSetup } from "./setup.ts";
import type { RemoteSite } from "./sites.ts";
import { fingerprintStage, modelFileStage } from "./stages.ts";

/** Stands in the source column for the model of all sites' training sets. No site's name can be this. */
export const POOLED = "(pooled)";
/** Stands there for the model of all but the target's. */
export const LEFT_OUT = "(leave-one-out)";

export const isSiteName = (source: string): boolean => source !== POOLED && source !== LEFT_OUT;

export interface SiteTest {
  target: LocalSite;
  predictions: Job<Predictions>;
  counts: Job<MatchCounts>;
}

/** One trained model, with all that is asked of it before its weights are dropped. */
export interface SourceTrial extends Pick<TrainingInputs, "train" | "dev"> {
  model: ModelFamily;
  source: string;
  trained: Job<Trained>;
  report: Job<TrainingReport>;
  tests: SiteTest[];
  remote: RemoteSite[];
  /** What a remote site's counts must name. It is made with none too, so that adding one trains nothing again. */
  fingerprint?: Job<string>;
}

function joined(parts: Resource<Document[]>[]): Resource<Document[]> {
  if (parts.length === 1) return parts[0];
  return { key: hashOf(parts.map(({ key }) => key)), value: parts.flatMap(({ value }) => value) };
}

function trainingInputs({ seed }: TransferSetup, model: ModelFamily, sites: LocalSite[]): TrainingInputs {
  // By content, so that a pooled model is the same however the sites are ordered or named.
  const parts = sites.map(({ training }) => training[model]).sort((a, b) => compareText(a.train.key, b.train.key));
  const [train, dev, unlabelled] = (["train", "dev", "unlabelled"] as const).map((part) =>
    joined(parts.map((each) => each[part])),
  );
  const text = {
    key: hashOf(["text", train.key, unlabelled.key]),
    value: textOnly(train.value.concat(unlabelled.value)),
  };
  return { train, dev, lexicons: lexiconJobs(text, { ...LEXICON_DEFAULTS, seed }) };
}

function trial(
  setup: TransferSetup,
  model: ModelFamily,
  source: string,
  sites: LocalSite[],
  targets = setup.sites,
): SourceTrial {
  const plan = MODEL_PLANS[model];
  const title = `${MODEL_FAMILIES[model]} of ${sites.map(({ name }) => name).join(" + ")}`;
  const { train, dev, lexicons } = trainingInputs(setup, model, sites);
  const trained = plan.train({ train, dev, lexicons }, setup, { title, transient: true });
  const tests = targets
    .filter((target) => "test" in target)
    .map((target): SiteTest => {
      const [documents, there] = [target.test, `${title}, at ${target.name}`];
      const characters = characterCount(documents.value);
      const hints = { title: there, ...plan.taggingCost(characters, setup) };
      const predictions = job(plan.tagStage, { labels: setup.labels }, { trained, documents }, hints);
      const counts = job(matchStage, { rule: "overlap" }, { documents, predictions }, readingHints(there, characters));
      return { target, predictions, counts };
    });
  const remote = targets.filter((target) => "counts" in target);
  const report = job(reportStage, null, { trained }, { title, seconds: 0.01 });
  const isSent = source !== LEFT_OUT || remote.length > 0;
  const fingerprint = isSent ? job(fingerprintStage, null, { trained }, { title, seconds: 0.3 }) : undefined;
  return { model, source, train, dev, trained, report, tests, remote, fingerprint };
}

const planned = new WeakMap<TransferSetup, SourceTrial[]>();

/** Pooling takes two sites with notes. */
export function sourceTrials(setup: TransferSetup): SourceTrial[] {
  const { models, sites, local } = setup;
  const pooled = (model: ModelFamily): SourceTrial[] => [
    trial(setup, model, POOLED, local),
    ...sites.map((target) => {
      const others = local.filter((site) => site !== target);
      return trial(setup, model, LEFT_OUT, others, [target]);
    }),
  ];
  return getOrCreate(planned, setup, () =>
    models.flatMap((model) => [
      ...local.map((site) => trial(setup, model, site.name, [site])),
      ...(local.length > 1 ? pooled(model) : []),
    ]),
  );
}

export function trialJobs({ report, tests, fingerprint }: SourceTrial): Job[] {
  return [report, ...tests.map(({ counts }) => counts), ...(fingerprint ? [fingerprint] : [])];
}

/** The models that another site can test, by the names of their files. The number keeps any two names apart. */
export function modelFileJobs(setup: TransferSetup): Map<string, Job<Uint8Array>> {
  const sent = sourceTrials(setup).filter(({ source }) => source !== LEFT_OUT);
  return new Map(
    sent.map(({ model, source, trained, train, dev }, i) => {
      const name = `${[i + 1, model, ...(source.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-")}.model`;
      const hints = { title: `Packing ${name}`, seconds: 1, transient: true };
      return [name, job(modelFileStage, null, { trained, train, dev }, hints)];
    }),
  );
}
