import { groupBy } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import type { Resource } from "../../core/jobs.ts";
import { sum } from "../../core/math.ts";
import type { Settings } from "../../core/parameters.ts";
import { listed, quoted, someOf, thousands } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { hasEntities } from "../../models/development.ts";
import { modelKind } from "../../models/registry.ts";
import { DEFAULT_ENCODER } from "../../models/transformer/catalogue.ts";
import { type TrainingData, trainingData } from "../../pipeline/holdout.ts";
import { trainerOf } from "../../pipeline/train.ts";
import { offeredSource } from "../encoders.ts";
import { type ModelFamily, needsEncoder } from "../portability/models.ts";
import { notesOf, type Setup, type Study, type StudyInputs } from "../study.ts";
import { MODEL_PLANS, type PlanOptions } from "./models.ts";
import { checkDistinctCounts, separateSites } from "./overlap.ts";
import { TRANSFER_PARAMETERS, type TransferSettings } from "./parameters.ts";
import {
  describeSplits,
  documentsInput,
  givenSites,
  QUICK_CHARACTERS,
  type RemoteSite,
  type SiteTexts,
  sharedLabels,
  subsample,
  withTestSet,
} from "./sites.ts";

export type SiteTraining = Record<keyof TrainingData, Resource<Document[]>>;

/** A site whose notes are at hand. */
export interface LocalSite {
  name: string;
  whole: Resource<Document[]>;
  test: Resource<Document[]>;
  /** For each kind of model that is run, since only some hold out documents to choose with. */
  training: Record<ModelFamily, SiteTraining>;
}

export interface TransferSetup extends Setup, PlanOptions {
  models: ModelFamily[];
  sites: (LocalSite | RemoteSite)[];
  local: LocalSite[];
}

export const transferStudy: Study<typeof TRANSFER_PARAMETERS, TransferSetup> = {
  id: "transfer",
  title: "Whose model works where?",
  corpora: [],
  hasSites: true,
  vectors: [],
  encoders: [{ id: "encoder", label: "The pretrained encoder" }],
  parameters: TRANSFER_PARAMETERS,
  prepare,
  withoutEncoder(settings: Settings): Settings {
    const others = modelsOf(settings).filter((id) => !needsEncoder(id));
    return { ...settings, models: others.join() || TRANSFER_PARAMETERS.models.default };
  },
};

const modelsOf = ({ models }: Settings): ModelFamily[] => String(models).split(",") as ModelFamily[];

async function prepare(inputs: StudyInputs, settings: TransferSettings): Promise<TransferSetup> {
  const { seed } = settings;
  const [models, isQuick] = [modelsOf(settings), settings.preset === "quick"];
  const given = givenSites(inputs);
  const [texts, remote] = [given.filter((site) => "documents" in site), given.filter((site) => "counts" in site)];
  checkDistinctCounts(remote);
  const caveats = [describeSplits(texts)];
  const labels = sharedLabels(texts, caveats);
  const overlap = separateSites(texts.map((site) => withTestSet(site, labels, seed)));
  const kept = overlap.sites.map((site) => (isQuick ? subsample(site, seed) : site));
  const local = await Promise.all(kept.map((site) => localSite(site, models, seed)));
  const sites = given.map((site) => ("counts" in site ? site : local[texts.indexOf(site)]));
  const options = { labels, seed, isQuick, encoder: inputs.encoders?.encoder ?? offeredSource(DEFAULT_ENCODER) };
  const sentences = texts.filter(({ documents }) => documents.every(isLoneSentence)).map(({ name }) => name);
  return {
    ...{ synthetic: false, models, sites, local, warnings: overlap.warnings, ...options },
    corpusKey: hashOf(
      sites.map((site) => [site.name, "counts" in site ? site.counts : [site.whole.key, site.test.key]]),
    ),
    caveats: notesOf(
      sites.length === 1 && "There is one site, and so nothing to compare it with yet.",
      isQuick && describeQuick(overlap.sites, kept),
      ...caveats,
      ...overlap.caveats,
      sentences.length &&
        `At ${listed(sentences)}, each document is one sentence. Sentences of one source are alike, so the intervals are too narrow.`,
      ...remote.map((site) => describeRemote(site, labels)),
      ...models.map((id) => MODEL_PLANS[id].caveat?.(options)),
    ),
  };
}

const isLoneSentence = ({ sentences, patient }: Document): boolean => sentences?.length === 1 && patient === undefined;

async function localSite(site: SiteTexts, models: ModelFamily[], seed: number): Promise<LocalSite> {
  const { name, documents } = site;
  const test = documents.filter(({ split }) => split === "test");
  const remedy = "Give it more annotated notes, or another split.";
  if (!hasEntities(test)) throw new InputError(`The test set of ${name} has no entity of the shared labels.`, remedy);
  if (!hasEntities(documents.filter(({ split }) => split !== "test")))
    throw new InputError(`${name} has no entity of the shared labels outside the test sets.`, remedy);
  const trainers = await Promise.all(models.map((id) => trainerOf(modelKind(id))));
  const groups = groupBy(models, (_, i) => trainers[i].needsDevelopment({ settings: {} }));
  const training = [...groups].flatMap(([needsDevelopment, ids]) => {
    const { train, dev, unlabelled } = trainingData(site, { needsDevelopment, trainedOn: [], seed, name }, () => {});
    const parts = { train: documentsInput(train), dev: documentsInput(dev), unlabelled: documentsInput(unlabelled) };
    return ids.map((id) => [id, parts]);
  });
  return { name, whole: documentsInput(documents), test: documentsInput(test), training: Object.fromEntries(training) };
}

function describeQuick(whole: SiteTexts[], kept: SiteTexts[]): string | false {
  const [before, after] = [whole, kept].map((sites) =>
    sum(sites.map(({ documents, unlabelled }) => documents.length + unlabelled.length)),
  );
  return (
    after < before &&
    `Quick preset: ${thousands(after)} of ${thousands(before)} documents, which is about ${thousands(QUICK_CHARACTERS.train)} ` +
      `characters at most of each site's training set, and ${thousands(QUICK_CHARACTERS.test)} of its test set.`
  );
}

function describeRemote({ name, counts }: RemoteSite, labels: string[]): string {
  const lacking = labels.filter((label) => !counts.labels.includes(label));
  const without = lacking.length ? ` It has no ${someOf(lacking.map(quoted))}, so its scores leave that out.` : "";
  return `${name} sent counts in place of notes, so nothing is trained there.${without}`;
}
