// A review as it is stored: on the device, and for an unfinished note in a saved file.
import crc32 from "crc-32";
import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { quoted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { NoteWork } from "./work.ts";

export const REVIEW_VERSION = 1;

const count = z.int().min(0);
const Extent = z.object({ start: count, end: count });
const Versioned = z.object({ version: z.int().min(1) });

/** Offsets count UTF-16 code units, in the text that has this CRC-32. */
const Work = z.object({
  checksum: z.int(),
  accepted: z.array(Extent.extend({ label: z.string(), fragments: z.array(Extent).optional() })),
  rejected: z.array(Extent),
  readTo: count,
  isReviewed: z.boolean(),
});

const Figures = z.object({
  /** Leaks where the labels are identifiers, and otherwise misses. */
  measure: z.enum(["leaks", "misses"]),
  notes: count,
  patients: count,
  spans: count,
  missed: count,
  notesWithMiss: count,
  /** For leaks, the other words that are removed. For misses, the wrong finds. */
  wrong: count,
});

const Review = Versioned.extend({
  /** Whether the annotations that came with the notes count as reviewed. */
  trustsAnnotations: z.boolean(),
  /** The name of the model that the review started from, if any. */
  model: z.string(),
  labels: z.array(z.string()),
  /** Only the notes that the reader has changed. */
  work: z.array(Work.extend({ id: z.string() })),
  /** The ids of the notes that retraining leaves out, to measure on. */
  heldOut: z.array(z.string()),
  rounds: z.array(z.object({ name: z.string(), trainedOn: count, figures: Figures.optional() })),
});

export type KeptReview = z.infer<typeof Review>;
export type RoundFigures = z.infer<typeof Figures>;

const checksums = new WeakMap<Document, number>();

export function storedWork(note: Document, work: NoteWork): z.infer<typeof Work> {
  if (!checksums.has(note)) checksums.set(note, crc32.str(note.text));
  return { checksum: checksums.get(note) as number, ...work };
}

/** Refuses work that was done on another text, where its offsets would mark the wrong words. */
export function restoredWork({ id, text }: Document, stored: unknown): NoteWork {
  const { checksum, ...work } = parsed(Work, stored, `The corrections of ${quoted(id)}`);
  const fits = [...work.accepted, ...work.rejected].every(({ start, end }) => start < end && end <= text.length);
  if (fits && checksum === crc32.str(text)) return work;
  throw new InputError(`The text of ${quoted(id)} has changed since it was corrected.`, REMEDY);
}

export function readKeptReview(stored: unknown): KeptReview {
  return parsed(Review, stored, "The corrections");
}

const REMEDY = "Choose the file as it was saved.";

function parsed<T>(schema: z.ZodType<T>, stored: unknown, subject: string): T {
  if ((Versioned.safeParse(stored).data?.version ?? 0) > REVIEW_VERSION) {
    throw new InputError(`${subject} were saved by a later version of Spanbook.`, "Open them with that version.");
  }
  const { data } = schema.safeParse(stored);
  if (!data) throw new InputError(`${subject} are damaged.`, REMEDY);
  return data;
}

export function keptWork(
  notes: readonly Document[],
  work: readonly NoteWork[],
  loaded: readonly NoteWork[],
): KeptReview["work"] {
  return notes.flatMap((note, i) => (work[i] === loaded[i] ? [] : { id: note.id, ...storedWork(note, work[i]) }));
}

export function withKeptWork(
  notes: readonly Document[],
  loaded: readonly NoteWork[],
  kept: KeptReview["work"],
): NoteWork[] {
  const positions = new Map(notes.map(({ id }, i) => [id, i]));
  const work = [...loaded];
  for (const own of kept) {
    const at = positions.get(own.id);
    if (at === undefined) throw new InputError(`The corrected note ${quoted(own.id)} is missing.`, REMEDY);
    work[at] = restoredWork(notes[at], own);
  }
  return work;
}
