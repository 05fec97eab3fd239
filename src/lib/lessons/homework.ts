import { strToU8, zipSync } from "fflate";
import { radiologyReports } from "../../../synthetic-data/radiology/index.ts";
import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import { jsonLinesOf, toJsonLines } from "../corpus/writers/json-lines.ts";

/** About 400 reports. */
const FRACTION = 0.04;
/** A zip must give each file a date. This one keeps the bytes the same for the same seed. */
const DATE = "2000-01-01T12:00:00";

const README = `Homework: de-identify radiology reports

These reports are synthetic. They describe no real person, and their labels are generated, with a few slips put in.

train.jsonl  Reports with their identifiers: NAME, DATE, HOSPITAL, LOCATION and ID.
test.jsonl   Reports of other patients, without labels.

Each line is one report: {"id", "text", "spans": [{"start", "end", "label"}]}. A span's start and end count characters
from 0, and the character at the end is not part of it.

Find the identifiers in test.jsonl by any method. Hand in predictions.jsonl: the same ids and texts, with your spans.

To start from a baseline, train and tag on Spanbook's Try page, and download the finds, not redacted. Or use its command
line:

  spanbook train train.jsonl --model crf --features NG,PS,WS --out baseline.model
  spanbook tag test.jsonl --model baseline.model > predictions.jsonl

To compare your own ideas, keep some patients of train.jsonl aside and score on those. Your teacher has the key, and
scores what you hand in on Spanbook's Data page, under "Score a system".
`;

function homeworkOf(seed: number): { train: Document[]; test: Document[] } {
  const reports = radiologyReports({ seed, fraction: FRACTION });
  const parts = groupShuffleSplit(splitUnits(reports, true), [3, 1], new Random(seed, "homework"));
  const [train, test] = parts.map((part) => part.map((position) => reports[position]));
  return { train, test };
}

export type HomeworkPart = "students" | "key";

export interface HomeworkFile {
  name: string;
  bytes: Uint8Array;
}

/** The students' zip, or the teacher's key. Students see the seed in the name, so the reports depend on a secret too. */
export function homeworkFile(seed: number, secret: string, part: HomeworkPart): HomeworkFile {
  const { train, test } = homeworkOf(secret ? new Random(seed, "homework", secret).below(2 ** 31) : seed);
  if (part === "key") return { name: `key-${seed}.jsonl`, bytes: strToU8(toJsonLines(test)) };
  const files = {
    "README.txt": strToU8(README),
    "train.jsonl": strToU8(toJsonLines(train)),
    "test.jsonl": strToU8([...jsonLinesOf({ documents: [], unlabelled: test }).pieces].join("")),
  };
  return { name: `homework-${seed}.zip`, bytes: zipSync(files, { mtime: DATE }) };
}
