import { range } from "../../core/collections.ts";
import { type Job, withAncestors } from "../../core/jobs.ts";
import { thousands } from "../../core/wording.ts";
import { typicalDevice } from "../../runtime/device.ts";
import { forecast } from "../../runtime/forecast.ts";
import type { Pool } from "../../runtime/pool.ts";
import type { Subject, SubjectKey, SubjectPart } from "../../studies/drill/subject.ts";
import { lackWeights } from "../../studies/encoders.ts";
import { plainLabels } from "../../views/deid/names.ts";

/** In place of a part's position: all the parts of a subject that pools them. */
export const ALL_PARTS = -1;
/** Work that takes longer than this many seconds on a typical laptop waits for the reader to agree. */
const ASK_ABOVE = 4;

/** Positions among an exhibit's subjects, and among the first one's parts. */
export interface Choice {
  subject: number;
  /** Without it, what is at hand or quick is taken. */
  part?: number;
  /** A second model on the same sentences. */
  rival?: number;
}

export interface DrillCost {
  /** 0 when every result is at hand. */
  seconds: number;
  mustAsk: boolean;
  needsEncoder: boolean;
}

export type MenuOptions = [position: number, words: string][];

/** A choice made whole and valid, with what else could be chosen. */
export interface Quote extends DrillCost {
  choice: Choice & { part: number };
  subjects: MenuOptions;
  parts: MenuOptions;
  rivals: MenuOptions;
  labels: string[];
  /** The same, as the pictures name them. */
  labelNames: string[];
  unit: string;
}

export interface ComparedModel {
  subject: Subject;
  parts: SubjectPart[];
}

export function findSubject(subjects: readonly Subject[], key: SubjectKey): number {
  const position = subjects.findIndex(({ of }) => JSON.stringify(of) === JSON.stringify(key));
  if (position < 0) throw new Error("This number has no sentences behind it.");
  return position;
}

/** Whether to ask does not hang on the calibration, so that a panel opens alike on every visit. */
export function costOf(jobs: readonly Job[], pool: Pool): DrillCost {
  const { cache, size } = pool;
  const needed = withAncestors(jobs, ({ key }) => cache.has(key));
  const typical = forecast([jobs], { device: typicalDevice(size), cache });
  const needsEncoder = lackWeights(needed);
  return { seconds: pool.forecast([jobs]), mustAsk: typical > ASK_ABOVE, needsEncoder };
}

export const jobsOf = (sides: readonly ComparedModel[]): Job[] =>
  sides.flatMap(({ parts }) => parts.flatMap(({ jobs }) => jobs));

/** The rival's parts on the same documents, of the same run where several are. */
function matching({ subject, parts }: ComparedModel, rival: Subject): ComparedModel | undefined {
  const scope = ({ labels, coverage }: Subject): string => JSON.stringify([labels, coverage]);
  if (rival === subject || !rival.rules.length || scope(rival) !== scope(subject)) return undefined;
  const found = parts.flatMap(({ name, sentences }) => {
    const same = rival.parts.filter((part) => part.sentences === sentences);
    return same.find((part) => part.name === name) ?? same[0] ?? [];
  });
  return found.length === parts.length ? { subject: rival, parts: found } : undefined;
}

/** The chosen model and its rival, if that was tested on the same documents. */
export function sidesOf(subjects: readonly Subject[], { subject: position, part = 0, rival }: Choice): ComparedModel[] {
  const subject = subjects[position];
  const own = { subject, parts: part === ALL_PARTS ? subject.parts : [subject.parts[part]] };
  const other = rival === undefined ? undefined : matching(own, subjects[rival]);
  return other ? [own, other] : [own];
}

export function partName({ unit, parts }: Subject, part: number): string {
  return part === ALL_PARTS ? `All ${thousands(parts.length)} ${unit}s` : parts[part].name;
}

export function quote(subjects: readonly Subject[], given: Choice, pool: Pool): Quote {
  const subject = subjects[given.subject];
  const cost = (part: number): DrillCost => costOf(jobsOf(sidesOf(subjects, { ...given, part })), pool);
  const offered = [
    ...(subject.isPooled && subject.parts.length > 1 ? [ALL_PARTS] : []),
    ...range(subject.parts.length),
  ];
  const part = offered.find((each) => each === given.part) ?? offered.find((each) => !cost(each).mustAsk) ?? 0;
  const [own, other] = sidesOf(subjects, { ...given, part });
  const plain = plainLabels(subject.labels.map((label) => ({ label })));
  const named: MenuOptions = subjects.map(({ name }, position) => [position, name]);
  return {
    ...cost(part),
    choice: { subject: given.subject, part, rival: other && given.rival },
    subjects: named,
    parts: offered.map((each) => [each, partName(subject, each)]),
    rivals: named.filter(([position]) => matching(own, subjects[position])),
    labels: subject.labels,
    labelNames: subject.labels.map((label) => (plain(label) === label ? label : `${plain(label)} (${label})`)),
    unit: subject.unit,
  };
}
