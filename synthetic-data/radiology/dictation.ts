import { distinct, getOrCreate } from "../../src/lib/core/collections.ts";
import { mix, type Random } from "../../src/lib/core/random.ts";
import { listed } from "../../src/lib/core/wording.ts";
import { expand } from "../grammar.ts";
import type { Day } from "../identity/dates.ts";
import { admissionOn, type Chart, type PriorExam } from "./course.ts";
import type { Author, ReportingHospital, ReportType } from "./institution.ts";
import type { Admission, RadiologyPatient } from "./patient.ts";

export type Values = Record<string, string | number>;
export type Slots = Record<string, (dictation: Dictation) => string>;

export interface Visit {
  patient: RadiologyPatient;
  chart: Chart;
  day: Day;
  type: ReportType;
  site: ReportingHospital;
  author: Author;
}

export interface Exam {
  /** Templates. */
  title: string;
  reason: string;
  technique: string;
  /** How likely this exam is among those of its type; 0 where it makes no sense. */
  weight(visit: Visit): number;
  /** Facts that the title and the findings share, such as the side. */
  facts?(dictation: Dictation): Values;
  dictate(dictation: Dictation): void;
}

const SYNTAX = /[[{]/;
const hashes = new Map<string, number>();

export function hashText(text: string): number {
  return getOrCreate(hashes, text, () => text.split("").reduce((hash, unit) => mix(hash + unit.charCodeAt(0)), 0));
}

/** One report being dictated. Statements are kept without capital or full stop, which the layout adds. */
export class Dictation implements Visit {
  readonly patient: RadiologyPatient;
  readonly chart: Chart;
  readonly day: Day;
  readonly type: ReportType;
  readonly site: ReportingHospital;
  readonly author: Author;
  readonly admission?: Admission;
  readonly findings: { heading: string; text: string }[] = [];
  readonly impressions: { rank: number; text: string }[] = [];
  /** Sections that only some types have, such as a mammogram's assessment. */
  readonly sections = new Map<string, string>();
  readonly comparisons: PriorExam[] = [];
  /** The study that the view now being described is compared with. */
  prior?: PriorExam;
  /** Set by a finding that somebody has to be told of at once. */
  urgent = false;
  facts: Values = {};

  constructor(
    visit: Visit,
    readonly random: Random,
    private readonly slots: Slots,
  ) {
    this.patient = visit.patient;
    this.chart = visit.chart;
    this.day = visit.day;
    this.type = visit.type;
    this.site = visit.site;
    this.author = visit.author;
    this.admission = admissionOn(visit.patient, visit.day);
  }

  /** Expands a template. A slot is one of `values`, a fact of the exam, a shared slot, or a range such as {2-9}. */
  say(template: string, values?: Values): string {
    if (!SYNTAX.test(template)) return template;
    const { random, author } = this;
    return expand(template, {
      slot: (name) => String(values?.[name] ?? this.facts[name] ?? this.slot(name)),
      choose: (count, choice) =>
        random.chance(author.loyalty) ? (mix(hashText(choice) ^ author.salt) >>> 0) % count : random.below(count),
    });
  }

  private slot(name: string): string {
    const slot = this.slots[name];
    if (slot) return slot(this);
    const range = /^(\d+)-(\d+)$/.exec(name);
    if (!range) throw new Error(`A radiology template uses the unknown slot {${name}}.`);
    return String(this.random.between(Number(range[1]), Number(range[2])));
  }

  /** Turns to a view such as "chest CT": compares with the last such study, and files this one for the next. */
  view(view: string, name = view): void {
    this.prior = this.chart.studies.get(view);
    this.cite(this.prior);
    this.chart.studies.set(view, { day: this.day, name });
  }

  cite(study: PriorExam | undefined): void {
    if (study && !this.comparisons.some(({ day }) => day === study.day)) this.comparisons.push(study);
  }

  find(heading: string, template: string, values?: Values): void {
    this.findings.push({ heading, text: this.say(template, values) });
  }

  /** A finding that only a thorough author bothers with. */
  mention(heading: string, template: string, values?: Values): void {
    if (this.random.chance(this.author.thoroughness)) this.find(heading, template, values);
  }

  /** States that some of `items` (singular templates) are absent; the first is always among them. */
  deny(heading: string, ...items: string[]): void {
    const chosen = this.random.shuffled(items.filter((_, index) => index === 0 || this.random.chance(0.4)));
    const absent = distinct(chosen.map((item) => this.say(item)));
    this.find(heading, DENIAL, { list: listed(absent, "or") });
  }

  /** Adds to the impression, in which a lower `rank` comes first. */
  conclude(template: string, values?: Values, rank = 1): void {
    this.impressions.push({ rank, text: this.say(template, values) });
  }

  /** The impression when nothing else has been concluded. */
  otherwise(template: string): void {
    if (!this.impressions.some(({ rank }) => rank <= 1)) this.conclude(template);
  }
}

const DENIAL =
  "[no {list}|no {list}|no {list}|no {list}|no {list}|no {list} is [seen|identified|present|evident|appreciated|demonstrated|detected]|there is no {list}|[there is ||]no [evidence|sign|convincing evidence|definite evidence] of {list}|[negative for|I see no|the images show no|nothing to [suggest|indicate]|no [indication|suggestion|features|signs|findings] of] {list}]";
