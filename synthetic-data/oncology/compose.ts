import { Random } from "../../src/lib/core/random.ts";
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
import { holds, type Passage, type Section } from "./script.ts";
import { slotsOf } from "./slots.ts";
import { BIOPSY } from "./text/biopsy.ts";
import { EXAMINATION } from "./text/examination.ts";
import { EXCISION } from "./text/excision.ts";
import { HISTORY } from "./text/history.ts";
import { IMPORTS, TRACKING } from "./text/imports.ts";
import { LABORATORY, REPORT_HEADER } from "./text/laboratory.ts";
import { PLAN } from "./text/plan.ts";
import { type Writer, write } from "./writer.ts";

const NOTE = [...HISTORY, ...EXAMINATION, ...IMPORTS, ...PLAN];
const REPORT = [...REPORT_HEADER, ...BIOPSY, ...EXCISION, ...TRACKING, ...LABORATORY];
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

interface Candidate {
  section: Section;
  passage: Passage;
}

/** Writes a site's documents one after another, as marked text. `shift` is 0 for A's habits and 1 for B's. */
export function composer(site: Site, seed: number, shift: number): (encounter: Encounter) => string {
  const habits = new Habits(shift);
  const ledger = new Ledger(habits);
  const hospital = drawHospital(new Random(seed, "oncology", site, "hospital")).name;
  return (encounter) => {
    const { patient, type, kind } = encounter;
    const stream = (...name: string[]): Random => new Random(seed, "oncology", encounter.id, ...name);
    const random = stream("selection");
    const chart = new Random(seed, "oncology", patient.id, "chart");
    const signer = new Random(seed, site, specialtyOf(encounter), zipfRank(chart, 6, 0.7));
    const houseB = chart.chance(shift);
    const facts = { ...factsOf(encounter), A: !houseB, B: houseB, recaps: chart.chance(0.3) };
    const slots = {
      ...slotsOf(encounter, habits.form(chart, DATE_FORMATS)),
      hospital,
      author: formatName(drawPerson(signer), "First M. Last"),
    };
    const [author, mentions, wording] = [signer.uint32(), mentionsOf(encounter), stream("wording")];
    const key = chart.uint32();
    const draft = ({ section, passage }: Candidate): string => {
      const name = [key, passage.template, section.copied ? "" : kind];
      const voice = section.copied ? { wording: new Random(...name, "wording") } : { wording, author };
      const text = write(passage.template, { habits, mentions, slots, content: new Random(...name), ...voice });
      return inHouseStyle(voice.wording, text, type, shift);
    };
    const sections = (type === "note" ? NOTE : REPORT).filter(({ conditions }) => holds(conditions, facts));
    const candidates = sections
      .flatMap((section) => section.passages.map((passage) => ({ section, passage })))
      .filter(({ passage }) => holds(passage.conditions, facts))
      .map((candidate) => ({ ...candidate, rank: random.next() + ROUTINE * habits.liking(candidate.passage.template) }))
      .sort((a, b) => b.rank - a.rank);
    ledger.open(random, kind);
    const written = select(candidates, draft, ledger);
    const writer: Writer = { habits, mentions, slots, wording, content: random, author };
    const blocks = sections
      .map(({ heading, list, passages }) => ({
        heading: write(heading, writer),
        list,
        items: passages.flatMap((passage) => written.get(passage) ?? []),
      }))
      .filter(({ items }) => items.length);
    return layOut(blocks, habits, stream("layout"), type);
  };
}

function specialtyOf({ type, kind }: Encounter): string {
  return type === "pathology" ? type : kind === "consult" || kind === "radonc" ? kind : "oncology";
}

/** Takes the required passages, then those with mentions that the ledger wants, then others while there is room. */
function select(
  candidates: Candidate[],
  draft: (candidate: Candidate) => string,
  ledger: Ledger,
): Map<Passage, string> {
  const drafts = candidates.map((candidate) => ({ passage: candidate.passage, text: draft(candidate) }));
  const written = new Map<Passage, string>();
  const topics = new Set<string>();
  const take = (accepts: (text: string, passage: Passage) => boolean): void => {
    for (const { passage, text } of drafts) {
      if (written.has(passage) || topics.has(passage.topic ?? "") || !accepts(text, passage)) continue;
      written.set(passage, text);
      if (passage.topic) topics.add(passage.topic);
      ledger.spend(text);
    }
  };
  take((_, { required }) => required);
  take((text) => ledger.wants(text));
  take((text) => ledger.hasRoomForText && !unmark(text).spans.length);
  return written;
}
