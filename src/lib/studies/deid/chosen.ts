// What the reader's own experiments share: the chosen families, and the reports that they run on.
import { getOrCreate, range } from "../../core/collections.ts";
import { resource } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { counted, thousands } from "../../core/wording.ts";
import { characterCount, groupShuffleSplit, sampleByLength } from "../../corpus/splits.ts";
import { type FamilyCode, parseFamilies } from "../../features/families.ts";
import { type DeidSetup, FOLDS, type Group } from "./setup.ts";

/** These experiments are run over and over, so they take no more text than this. */
export const MOST_CHARACTERS = 2_500_000;

interface Sample {
  group: Group;
  /** What was left out, to be printed on each exhibit. */
  cuts: string[];
}

export function chosenFamilies({ settings }: DeidSetup): FamilyCode[] {
  return parseFamilies(settings.families);
}

const samples = new WeakMap<DeidSetup, Sample>();

/** All the reports that are run, in Table 2's folds; or where they are too many, a sample of each type. */
export function sampleOf(setup: DeidSetup): Sample {
  return getOrCreate(samples, setup, () => drawSample(setup));
}

function drawSample(setup: DeidSetup): Sample {
  const whole = setup.groupsAndAll[setup.groupsAndAll.length - 1];
  const drawn = drawRows(setup);
  const kept = range(whole.rows.length).filter((position) => drawn.has(whole.rows[position]));
  const places = new Map(kept.map((position, place) => [position, place]));
  const units = whole.units
    .map((unit) => unit.flatMap((position) => places.get(position) ?? []))
    .filter((unit) => unit.length);
  if (kept.length === whole.rows.length || units.length < FOLDS) return { group: whole, cuts: [] };
  const group = {
    name: whole.name,
    documents: resource(kept.map((position) => whole.documents.value[position])),
    rows: kept.map((position) => whole.rows[position]),
    units,
    folds: groupShuffleSplit(units, Array(FOLDS).fill(1), new Random(setup.settings.seed, "folds of the sample")),
  };
  const cut =
    `To save time this runs on ${thousands(kept.length)} of the ${counted(whole.rows.length, "report")}, drawn at random: ` +
    `about ${thousands(MOST_CHARACTERS)} characters${setup.types.length > 1 ? ", shared evenly among the types" : ""}. ` +
    "Its scores are therefore not comparable with Table 2's.";
  return { group, cuts: [cut] };
}

/** Types go from the smallest up, so that the share which one cannot use passes to the others. */
function drawRows({ types, settings }: DeidSetup): Set<number> {
  const bySize = types
    .map((type) => ({ type, size: characterCount(type.documents.value) }))
    .sort((a, b) => a.size - b.size);
  let left = MOST_CHARACTERS;
  const rows = bySize.flatMap(({ type }, i) => {
    const members = type.documents.value.map(({ text }, position) => ({ text, row: type.rows[position] }));
    const random = new Random(settings.seed, "sample", type.name);
    const drawn = sampleByLength(members, left / (types.length - i), 2 * FOLDS, random);
    left -= characterCount(drawn);
    return drawn.map(({ row }) => row);
  });
  return new Set(rows);
}

export function describeSample(setup: DeidSetup): string[] {
  const { group, cuts } = sampleOf(setup);
  const unit = setup.byPatient ? "patient" : "report";
  return [
    `Five-fold cross-validation on ${counted(group.rows.length, "report")}, with folds drawn by ${unit}.`,
    ...cuts,
  ];
}
