import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { listed } from "../../src/lib/core/wording.ts";
import { weightedIndex } from "../grammar.ts";
import { treatmentStart } from "./course.ts";
import type { Dictation, Values } from "./dictation.ts";
import { type Care, fromTail } from "./past.ts";
import { date, hospital, longAgo, spoken, town } from "./slots.ts";
import { ANTIBIOTICS, EPISODES, ORGANISMS } from "./vocabulary/episodes.ts";

// The remarks that a referrer adds to a history. Most of the identifiers in running prose are here.

function told(d: Dictation, care: Care): Values {
  return {
    it: d.say(care.name),
    when: longAgo(d, care.day),
    doctor: spoken(d, care.doctor, ["First Last", "F. Last"]),
    there: hospital(d, care.hospital),
    town: town(d, care.hospital.place),
  };
}

function problem(d: Dictation): string {
  const { problems } = d.patient.past;
  const { treatment = "", physician, ...care } = problems[d.day % problems.length];
  const template = treatment
    ? "[{it}, [on|taking|using|managed with|controlled on|maintained on] {treatment} [since {when}|(Dr. {doctor})|per {doctor}, MD|through {there}]|[began|started|resumed|prescribed] {treatment} [in |]{when} for {it}|{treatment} for {it} [since {when}|from {physician} {doctor}|({there})]]"
    : "[[|h/o |known |also ]{it} [diagnosed {when}|({when})|dx {when}|(Dr. {doctor})]|[saw|sees|consulted] {physician} {doctor} [for|about|regarding] {it}|[evaluated|treated|seen|worked up] for {it} [at {there}|in {town}|in {when}]]";
  return d.say(template, { ...told(d, care), treatment, physician: d.say(physician) });
}

/** Leaves out the one that `problem` tells of today. */
function problemList(d: Dictation): string {
  const all = d.patient.past.problems;
  const problems = d.random.shuffled(all.toSpliced(d.day % all.length, 1));
  const treatments = problems.flatMap(({ treatment }) => treatment ?? []);
  if (treatments.length > 1 && d.random.chance(0.5))
    return `${d.say("[meds:|medications:|takes|home regimen:|Rx:|currently on]")} ${treatments.join(", ")}`;
  const names = problems
    .slice(0, d.random.between(2, 5))
    .map(({ name, day }) => d.say(name) + (d.random.chance(0.3) ? ` (${longAgo(d, day)})` : ""));
  return `${d.say("[PMH:|history of|h/o|also has|comorbidities:|PMHx]")} ${names.join(", ")}`;
}

function operation(d: Dictation): string {
  return d.say(
    "[s/p |prior |underwent |had |previous |]{it} [in {when}|({when})|{when}|at {there}|in {town}|({there}, {when})|by {doctor}, MD]",
    told(d, d.random.pick(d.patient.past.operations)),
  );
}

function livelihood(d: Dictation): string {
  const { occupation, exposure, habit, quit } = d.patient.past;
  const smoking = d.patient.packYears
    ? "[{packs} pack-years, |][quit|stopped|gave up] {habit} [in |]{when}"
    : "never smoker";
  return d.say(
    `[[retired|former|longtime|onetime] {occupation} [from|in] {homeTown}[|, {exposure} exposure]|ex-{occupation}, exposed to {exposure} [in|near] {homeTown}|${smoking}]`,
    { occupation, exposure, habit, when: longAgo(d, quit), packs: d.patient.packYears },
  );
}

function family(d: Dictation): string {
  const { kin, loss } = d.patient.past;
  const { relation, person } = d.random.pick(kin);
  return d.say(
    "[{elder} died of {disease} [in |]{when}|family history of {disease}|[accompanied|brought|driven|escorted|assisted] by {relation} {who}|{relation} {who} [reports|noticed|describes|mentions|worries about] [tiredness|snoring|sleepiness|moodiness|weight loss|unsteadiness|poor appetite]|[lives|staying|resides] with {relation} {who}]",
    {
      relation,
      who: spoken(d, person, ["First Last"]),
      elder: loss.relation,
      disease: loss.disease,
      when: longAgo(d, loss.day),
    },
  );
}

function spread(d: Dictation): string[] {
  return [...d.chart.known].filter(([, day]) => day < d.day).map(([to]) => to);
}

function metastases(d: Dictation): string {
  const to = listed(spread(d)).replace("pleura", "pleural").replace("lung", "pulmonary");
  return d.say("[known|history of] {to} [metastases|mets|involvement]", { to });
}

/** The route, the organism and the antibiotic belong to the admission, so that its reports agree. */
function stay(d: Dictation): string {
  const { from = d.day, visit = 0, cause } = d.admission ?? {};
  const random = new Random(visit);
  const route = random.pick([
    "transferred from {outside}[| in {outsideTown}]",
    "admitted [through|from] the [ER|ED] [on |]{date}",
    "admitted with {complaint} [on |]{date}",
    "unwell since {outing} in {homeTown}",
  ]);
  const infection =
    cause === "pneumonia" || cause === "respiratory failure"
      ? "|{antibiotic} [since|started|begun|from] {date}|[sputum|culture] [grew|yielded|with] {organism} [on |]{date}, [on|receiving] {antibiotic}"
      : "";
  return d.say(
    `[${route}|{wardProblem} [on|since|noted] {recent}|{wardProblem} ({recent})|[received|needed|required|had] {wardCare} [on |]{recent}|{wardCare} per {colleague}${infection}]`,
    {
      date: date(d, from),
      complaint: random.pick(["weakness", "dyspnea", "malaise", "lethargy"]),
      outing: fromTail(random, EPISODES.occasion),
      antibiotic: fromTail(random, ANTIBIOTICS),
      organism: fromTail(random, ORGANISMS),
    },
  );
}

const saying =
  (template: string) =>
  (d: Dictation): string =>
    d.say(template, { allergen: d.patient.past.allergen, language: d.patient.past.language ?? "" });
const isTreated = (d: Dictation): boolean => !d.admission && d.day > treatmentStart(d.patient) + 21;

/** Each kind of remark, and how likely it is today. */
const REMARKS: [tell: (d: Dictation) => string, weight: (d: Dictation) => number][] = [
  [problem, () => 10],
  [problemList, () => 7],
  [operation, () => 6],
  [livelihood, () => 3],
  [family, () => 1.5],
  [metastases, (d) => (spread(d).length ? 1.5 : 0)],
  [stay, (d) => (d.admission ? 12 : 0)],
  [
    saying(
      "[[reported|developed|had|new|worse] {toxicity} [on {recent}|since {recent}|({recent})]|[started|given|added|tried|prescribed] {support} [on {recent}|{recent}|by {colleague}|at {cancerCenter}]|{toxicity} since {recent}, on {support}]",
    ),
    (d) => (isTreated(d) ? 4 : 0),
  ],
  [saying("{laboratory} [on {recent}|({recent})]"), () => 1.5],
  [saying("[referred|sent|seen|examined|assessed|requested] by {colleague}[| of {outside}| at {site}]"), () => 1],
  [saying("[allergic to {allergen}|allergy: {allergen}|reacts to {allergen}]"), () => 0.7],
  [
    saying("{language} [interpreter|translator] {staff} [assisted|attended|present]"),
    (d) => (d.patient.past.language ? 3 : 0),
  ],
  [(d) => `${d.patient.mutation} positive`, (d) => (d.patient.mutation ? 1 : 0)],
];

/** `count` remarks, no two of a kind. */
export function background(d: Dictation, count: number): string[] {
  const weights = REMARKS.map(([, weight]) => weight(d));
  return range(count).map(() => {
    const index = weightedIndex(weights, d.random.next());
    weights[index] = 0;
    return REMARKS[index][0](d);
  });
}
