import { Random } from "../../src/lib/core/random.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import { zipfRank } from "../grammar.ts";
import { drawPerson, formatName } from "../identity/names.ts";
import { drawHospital } from "../identity/places.ts";
import { unmark } from "../markup.ts";
import type { Encounter } from "./cohort.ts";
import { factsOf } from "./facts.ts";
import { Habits, type Site, type WeightedTemplate } from "./habits.ts";
import { inHouseStyle } from "./house-style.ts";
import { layOut } from "./layout.ts";
import { Ledger } from "./ledger.ts";
import { mentionsOf } from "./mentions.ts";
import { holds } from "./script.ts";
import { type Candidate, select } from "./select.ts";
import { slotsOf } from "./slots.ts";
import { ADDENDA } from "./text/addenda.ts";
import { ASSESSMENT } from "./text/assessment.ts";
import { BACKGROUND } from "./text/background.ts";
import { BENCH } from "./text/bench.ts";
import { BIOPSY } from "./text/biopsy.ts";
import { CLOSING } from "./text/closing.ts";
import { COUNSELLING } from "./text/counselling.ts";
import { EXAMINATION } from "./text/examination.ts";
import { EXCISION } from "./text/excision.ts";
import { HISTORY } from "./text/history.ts";
import { IMPORTS, TRACKING } from "./text/imports.ts";
import { INTERVAL } from "./text/interval.ts";
import { LABORATORY, REPORT_HEADER } from "./text/laboratory.ts";
import { METASTASIS } from "./text/metastasis.ts";
import { PLAN } from "./text/plan.ts";
import { type CancerWording, type Writer, write } from "./writer.ts";

const NOTE = [
  ...HISTORY,
  ...INTERVAL,
  ...BACKGROUND,
  ...EXAMINATION,
  ...IMPORTS,
  ...ASSESSMENT,
  ...COUNSELLING,
  ...PLAN,
  ...CLOSING,
];
const REPORT = [
  ...REPORT_HEADER,
  ...BIOPSY,
  ...EXCISION,
  ...BENCH,
  ...METASTASIS,
  ...TRACKING,
  ...LABORATORY,
  ...ADDENDA,
];
const DATE_FORMATS: WeightedTemplate[] = [
  ["M/D/YYYY", 6, 1],
  ["MM/DD/YY", 2, 0],
  ["M/D/YY", 2, 0],
  ["Month D, YYYY", 0.5, 5],
  ["DD-Mon-YYYY", 0, 2],
  ["MM/DD/YYYY", 1, 2],
];
/** How much a site's liking counts, against chance, in which optional passages are written. */
const ROUTINE = 0.7;

/** Writes a site's documents one after another. `shift` is 0 for A's habits and 1 for B's. */
export function composer(
  site: Site,
  seed: number,
  shift: number,
  leastMentions = 0,
): (encounter: Encounter) => Document {
  const habits = new Habits(shift);
  const ledger = new Ledger(habits, leastMentions);
  const hospital = drawHospital(new Random(seed, "oncology", site, "hospital")).name;
  return (encounter) => {
    const { id, patient, type, kind, contra, amended } = encounter;
    const stream = (...name: string[]): Random => new Random(seed, "oncology", id, ...name);
    const random = stream("selection");
    const chart = new Random(seed, "oncology", patient.id, "chart");
    const signer = new Random(seed, site, specialtyOf(encounter), zipfRank(chart, 6, 0.7));
    const houseB = chart.chance(shift);
    const facts = { ...factsOf(encounter), A: !houseB, B: houseB, recaps: chart.chance(0.3) };
    const dateFormat = habits.form(chart, DATE_FORMATS);
    const subjectOf = (about: Encounter): CancerWording => ({
      slots: slotsOf(about, dateFormat),
      mentions: mentionsOf(about),
    });
    const others = Object.fromEntries(
      Object.entries({ contra, amended, kin: patient.kin }).flatMap(([name, cancer]) =>
        cancer ? [[name, subjectOf({ ...encounter, cancer })]] : [],
      ),
    );
    const { slots, mentions } = subjectOf(encounter);
    Object.assign(slots, {
      hospital,
      technician: drawPerson(new Random(seed, site, "technician", chart.below(12))).last,
      author: formatName(drawPerson(signer), "First M. Last"),
    });
    const [author, wording] = [signer.uint32(), stream("wording")];
    const key = chart.uint32();
    const writerWith = (wording: Random, content: Random, author?: number): Writer => ({
      habits,
      mentions,
      slots,
      others,
      patient: key,
      wording,
      content,
      author,
    });
    const draft = ({ section, passage }: Candidate): string => {
      const name = [key, passage.key, section.copied ? "" : `${kind} ${encounter.cancer.tumour.side}`];
      const voice = section.copied ? new Random(...name, "wording") : wording;
      const text = write(passage.template, writerWith(voice, new Random(...name), section.copied ? undefined : author));
      return inHouseStyle(voice, text, encounter, shift);
    };
    const sections = (type === "note" ? NOTE : REPORT).filter(({ conditions }) => holds(conditions, facts));
    const candidates = sections
      .flatMap((section) => section.passages.map((passage) => ({ section, passage })))
      .filter(({ passage }) => holds(passage.conditions, facts))
      .map(({ section, passage }) => ({
        section,
        passage,
        rank: random.next() + ROUTINE * habits.liking(passage.template),
      }))
      .sort((a, b) => b.rank - a.rank);
    ledger.open(random, kind);
    const written = select(candidates, (passage) => passage.slots.some((name) => name in mentions), draft, ledger);
    const writer = writerWith(wording, random, author);
    const blocks = sections
      .map(({ heading, list, passages }) => ({
        heading: write(heading, writer),
        list,
        items: passages.flatMap((passage) => written.get(passage) ?? []),
      }))
      .filter(({ items }) => items.length);
    return { id, patient: patient.id, type, ...unmark(layOut(blocks, habits, stream("layout"), type)) };
  };
}

function specialtyOf({ type, kind }: Encounter): string {
  return type === "pathology" ? type : kind === "consult" || kind === "radonc" ? kind : "oncology";
}
