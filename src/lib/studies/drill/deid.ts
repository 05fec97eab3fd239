import { distinct, groupBy } from "../../core/collections.ts";
import { hashOf } from "../../core/hash.ts";
import { finished, type Input, type Job } from "../../core/jobs.ts";
import { counted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { FAMILIES, type FamilyCode } from "../../features/families.ts";
import { combinedModels, type FoldTrial, learningCurves, singleFamilies } from "../deid/experiments.ts";
import { nameOf } from "../deid/families.ts";
import { ALL, type DeidSetup } from "../deid/setup.ts";
import { foldStage } from "../deid/stages.ts";
import { type Predictions, unpackPredictions } from "../predictions.ts";
import { foldModelJob } from "./fold-model.ts";
import { corpusSubject, type Subject, type SubjectKey, type SubjectPart } from "./subject.ts";

const SETS: Record<string, string> = { M4: "The paper's best four families", M10: "All ten families" };

/** Takes "WS", "M4", "BC+S" or "WS without the word". */
export function modelTitle(model: string): string {
  return model.replace(/^\S+/, (codes) => {
    const names = codes.split("+").map((code) => SETS[code] ?? FAMILIES[code as FamilyCode].name);
    return `${names.join(" + ")} (${codes})`;
  });
}

/** The whole corpus goes without saying. */
const inGroup = (words: string, { name }: { name: string }): string => (name === ALL ? words : `${name}: ${words}`);

function partOf(name: string, { job: counts }: FoldTrial): SubjectPart {
  const { test } = counts.parameters as { test: Int32Array };
  const { documents, predictions } = counts.inputs as { documents: Input<Document[]>; predictions: Job<Predictions> };
  return {
    name,
    sentences: hashOf([documents.key, test]),
    jobs: [predictions, counts],
    read: (results) => ({
      documents: Array.from(test, (position) => finished(results, documents)[position]),
      predicted: unpackPredictions(finished(results, predictions)),
      crf: predictions.stage === foldStage.name ? foldModelJob(predictions) : undefined,
      leaks: finished(results, counts).leaks,
    }),
  };
}

/** The subject of numbers that pool the counts of these trials. */
export function foldSubject(setup: DeidSetup, of: SubjectKey, name: string, trials: readonly FoldTrial[]): Subject {
  const parts = trials.map((trial, i) => partOf(`Fold ${i + 1}`, trial));
  return { of, name, labels: setup.labels, rules: [setup.settings.match], parts, unit: "fold", isPooled: true };
}

/** Table 1: `[type]`, and `[]` for the total. */
export function reportSubjects({ types, labels }: DeidSetup): Subject[] {
  const sets = types.map(({ name, documents }): [string, Document[]] => [name, documents.value]);
  return [
    ...sets.map((set) => corpusSubject([set[0]], set[0] === ALL ? "All reports" : `${set[0]} reports`, labels, [set])),
    ...(sets.length > 1 ? [corpusSubject([], "Reports of all types", labels, sets)] : []),
  ];
}

/** Figure 2 and Table 2: `[type, model]`, and `[family]` over all types. Each offers the other's models to compare with. */
export function modelSubjects(setup: DeidSetup): Subject[] {
  const singles = singleFamilies(setup);
  const all = [...singles, ...combinedModels(setup)].map(({ group, model, trials }) => {
    const name = nameOf(setup, model);
    return { group, model, subject: foldSubject(setup, [group.name, name], inGroup(modelTitle(name), group), trials) };
  });
  const overTypes = distinct(singles.map(({ model }) => model)).map((model) => {
    const name = nameOf(setup, model);
    const members = all.filter((each) => each.model === model);
    const parts = members.flatMap(({ group, subject }) =>
      subject.parts.map((part) => ({ ...part, name: `${group.name}, ${part.name.toLowerCase()}` })),
    );
    return { ...members[0].subject, of: [name], name: `Types summed: ${modelTitle(name)}`, parts };
  });
  return [...[...groupBy(all, ({ group }) => group).values()].flat().map(({ subject }) => subject), ...overTypes];
}

/** Figure 3: `[type, size]`. */
export function curveSubjects(setup: DeidSetup): Subject[] {
  return learningCurves(setup).map(({ group, size, trials }) => ({
    ...foldSubject(setup, [group.name, size], inGroup(`${modelTitle("M4")} on ${counted(size, "report")}`, group), []),
    parts: trials.map((trial, i) => partOf(`Training set ${i + 1}`, trial)),
    unit: "training set",
    isPooled: false,
  }));
}
