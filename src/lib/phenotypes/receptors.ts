// ER, PR and HER2. A test of HER2's gene counts before one of its protein.
import { linkReceptors } from "./link.ts";
import type { FieldReading, TaggedNote } from "./note.ts";
import { ISH, type ReceptorName, type ReceptorResult } from "./receptor-mentions.ts";
import type { ReceptorTest } from "./scores.ts";

const TRIPLE_NEGATIVE = /\btriple[ -]+negative|\btnbc\b/gi;
/** How a test is scored, or what might be found. */
const BOILERPLATE =
  /\b(?:defined|considered|calculated|called|cut-?off|threshold|amplified +control|cell lines?|scoring|requires?|shows any|as follows|if|when|tumors (?:that|with)|eligib\w+)\b/i;
const BY_ISH = new RegExp(`^[ (,]*(?:by|on|with) +(?:\\w+ +)?${ISH}`, "i");
const AWAITED = new RegExp(
  `${ISH}.{0,80}(?:pending|ordered|requested|recommended|will +be|to +follow|being +performed)|(?:pending|sent +for|reflex|await).{0,40}${ISH}`,
  "i",
);

const FIELDS_OF: Record<ReceptorTest, FieldReading["field"][]> = {
  er: ["er"],
  pr: ["pr"],
  hormone: ["er", "pr"],
  her2: ["her2"],
  ish: ["her2"],
};

export function readReceptors(note: TaggedNote): FieldReading[] {
  const triple = note
    .marked("status", TRIPLE_NEGATIVE)
    .flatMap(({ start, end }) =>
      (["er", "pr", "her2"] as const).map((field) => ({ field, value: "negative", start, end, doubt: 1 })),
    );
  return [...linkReceptors(note).flatMap(([name, result]) => readingsOf(note, name, result)), ...triple];
}

function readingsOf(note: TaggedNote, name: ReceptorName, result: ReceptorResult): FieldReading[] {
  const extent = { start: Math.min(name.start, result.start), end: Math.max(name.end, result.end) };
  const after = note.after(result.end);
  if (BOILERPLATE.test(note.before(extent.start).slice(-80) + note.slice(extent) + after.slice(0, 20))) return [];
  // Neither "hormone receptor positive" nor "ER or PR positive" says which is.
  const isEither =
    name.test === "hormone" || /\bor +$/i.test(note.before(name.start)) || /^ +or\b/i.test(note.after(name.end));
  if (isEither && result.status !== "negative") return [];
  const isOfGene = name.test === "ish" || (name.test === "her2" && (result.isOfGene || BY_ISH.test(after)));
  const awaits =
    result.status === "equivocal" && !isOfGene && AWAITED.test(note.text.slice(result.end, result.end + 400));
  const reading = { ...extent, value: result.status, doubt: Number(!isOfGene) };
  return FIELDS_OF[name.test].map((field) => ({ ...reading, field, of: awaits ? "pending" : undefined }));
}
