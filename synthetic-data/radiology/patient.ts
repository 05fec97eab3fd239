import { range } from "../../src/lib/core/collections.ts";
import type { Random } from "../../src/lib/core/random.ts";
import { weighted, zipf } from "../grammar.ts";
import { type Day, dayOf, workingDay } from "../identity/dates.ts";
import { drawPerson, type Person, type Sex } from "../identity/names.ts";
import { drawPlace, type Hospital, type PostalAddress } from "../identity/places.ts";
import { institution, type ReportingHospital } from "./institution.ts";
import { drawPast, fromTail, type Past } from "./past.ts";
import { BRAIN_SITES, MASS_SHAPES } from "./vocabulary/clinical.ts";

export type Side = "right" | "left";
export type Spread = "brain" | "liver" | "adrenal" | "bone" | "pleura" | "lung";
export type BoneRegion = "thoracic" | "rib" | "lumbar" | "pelvis" | "hip";

export interface Admission {
  from: Day;
  to: Day;
  cause: "pneumonia" | "respiratory failure" | "heart failure" | "embolism" | "other";
  /** The lobe with pneumonia or the embolus. */
  lobe: string;
  visit: number;
}

export interface RadiologyPatient {
  id: string;
  /** Decides the chronic incidental findings. */
  salt: number;
  record: string;
  person: Person;
  birth: Day;
  home: PostalAddress;
  site: ReportingHospital;
  /** Where the cancer was found, and the days of its studies that are on file here. */
  outside: Hospital;
  outsideScan?: Day;
  outsideMammogram?: Day;
  oncologist: Person;
  past: Past;
  packYears: number;
  histology: "adenocarcinoma" | "squamous cell carcinoma" | "large cell carcinoma";
  mutation?: "EGFR" | "ALK";
  side: Side;
  lobe: string;
  /** The primary's long axis at diagnosis in millimetres, and its short axis as a share of that. */
  size: number;
  roundness: number;
  shape: string;
  diagnosis: Day;
  /** The share of its size to which treatment shrinks the cancer, and the day on which it starts to grow again. */
  nadir: number;
  progression: Day;
  end: Day;
  /** When each kind of metastasis appears; never is Infinity. */
  onset: Record<Spread, Day>;
  /** Long axes at onset, in millimetres. */
  sizes: Record<Spread | "node", number>;
  brainSites: string[];
  boneSites: Partial<Record<BoneRegion, string>>;
  liverSegment: string;
  adrenalSide: Side;
  admissions: Admission[];
}

const LAST_DAY = dayOf(2018, 12, 28);
const LOBES = ["right upper", "left upper", "right lower", "left lower", "right middle"];
const SPREAD_RATES = { brain: 0.35, liver: 0.22, adrenal: 0.2, bone: 0.38, pleura: 0.38, lung: 0.3 };

export function drawSide(random: Random): Side {
  return random.chance(0.5) ? "right" : "left";
}

export function opposite(side: Side): Side {
  return side === "right" ? "left" : "right";
}

function drawBoneSites(random: Random): RadiologyPatient["boneSites"] {
  const sites: [BoneRegion, string][] = [
    ["thoracic", `T${random.between(3, 11)}`],
    ["lumbar", `L${random.between(1, 5)}`],
    ["rib", `${drawSide(random)} ${random.pick(["third", "fourth", "fifth", "sixth", "seventh", "eighth"])} rib`],
    ["pelvis", `${drawSide(random)} ${random.pick(["iliac wing", "sacral ala", "posterior ilium"])}`],
    ["hip", `${drawSide(random)} ${random.pick(["proximal femur", "acetabulum", "femoral neck"])}`],
  ];
  return Object.fromEntries(random.shuffled(sites).slice(0, random.between(1, 4)));
}

function drawAdmissions(random: Random, diagnosis: Day, end: Day): Admission[] {
  const count = random.between(1, 3);
  const span = Math.floor((end - diagnosis - 20) / count);
  return range(count).map((index) => {
    const from = diagnosis + 20 + index * span + random.below(span - 12);
    const cause = weighted<Admission["cause"]>(random, [
      ["pneumonia", 3],
      ["respiratory failure", 1.5],
      ["heart failure", 1],
      ["embolism", 1],
      ["other", 3],
    ]);
    const lobe = `${zipf(random, ["right lower", "left lower", "right middle"])} lobe`;
    return { from, to: from + random.between(4, 11), cause, lobe, visit: random.between(10_000_000, 99_999_999) };
  });
}

export function drawPatient(random: Random, id: string, record: string, sex?: Sex): RadiologyPatient {
  const { sites, outside, oncologists } = institution();
  const diagnosis = workingDay(random.between(dayOf(2010, 1, 20), dayOf(2018, 5, 1)));
  const end = Math.min(LAST_DAY, diagnosis + random.between(200, 1100));
  const progression = diagnosis + random.between(170, 600);
  const histology = zipf(random, ["adenocarcinoma", "squamous cell carcinoma", "large cell carcinoma"] as const, 1.5);
  const mutation =
    histology === "adenocarcinoma" && random.chance(0.2) ? zipf(random, ["EGFR", "ALK"] as const, 2) : undefined;
  const lobe = zipf(random, LOBES, 0.7);
  const person = drawPerson(random, sex);
  const onsetOf = (rate: number): Day =>
    !random.chance(rate) ? Infinity : random.chance(0.55) ? diagnosis - 30 : progression + random.between(20, 120);
  return {
    id,
    salt: random.uint32(),
    record,
    person,
    birth: diagnosis - random.between(46 * 365, 84 * 365),
    home: drawPlace(random, random.chance(0.8)),
    site: zipf(random, sites),
    outside: zipf(random, outside, 0.7),
    outsideScan: random.chance(0.55) ? diagnosis - random.between(5, 18) : undefined,
    outsideMammogram: random.chance(0.65) ? workingDay(diagnosis - random.between(340, 800)) : undefined,
    oncologist: zipf(random, oncologists, 0.7),
    past: drawPast(random, person.last, diagnosis),
    packYears: mutation || random.chance(0.06) ? 0 : 5 * random.between(3, 16),
    histology,
    mutation,
    side: lobe.startsWith("right") ? "right" : "left",
    lobe: `${lobe} lobe`,
    size: random.between(34, 78),
    roundness: 0.6 + 0.35 * random.next(),
    shape: fromTail(random, MASS_SHAPES),
    diagnosis,
    nadir: 0.45 + 0.5 * random.next(),
    progression,
    end,
    onset: Object.fromEntries(
      Object.entries(SPREAD_RATES).map(([to, rate]) => [to, onsetOf(rate)]),
    ) as RadiologyPatient["onset"],
    sizes: {
      node: random.between(17, 29),
      brain: random.between(6, 24),
      liver: random.between(14, 42),
      adrenal: random.between(16, 36),
      bone: random.between(16, 30),
      pleura: random.between(20, 50),
      lung: random.between(6, 13),
    },
    brainSites: [...new Set(range(random.between(1, 3)).map(() => `${drawSide(random)} ${zipf(random, BRAIN_SITES)}`))],
    boneSites: drawBoneSites(random),
    liverSegment: random.pick(["II", "III", "IVa", "IVb", "V", "VI", "VII", "VIII"]),
    adrenalSide: drawSide(random),
    admissions: drawAdmissions(random, diagnosis, end),
  };
}
