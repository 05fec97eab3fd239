// A review's way in from a corpus, and out to one. Only a reviewed note is ever written with spans.
import { type Corpus, type Document, withDistinctSpans } from "../../corpus/corpus.ts";
import { parseLeniently } from "../../corpus/formats/json.ts";
import { jsonLinesOf } from "../../corpus/write.ts";
import { type CorpusFormat, type Download, writeCorpus } from "../data/convert.ts";
import { REVIEW_VERSION, restoredWork, storedWork } from "./stored.ts";
import { isBegun, NO_WORK, type NoteWork } from "./work.ts";

/** Holds the corrections so far of a note whose review is unfinished. */
const REVIEW_FIELD = "spanbook_review";

export const notesOf = ({ documents, unlabelled }: Corpus): Document[] => [...documents, ...unlabelled];

/** Annotations may be a model's, so they count as reviewed only where the file or else the reader says so. */
export function openNotes(corpus: Corpus, trustsAnnotations: boolean): { notes: Document[]; work: NoteWork[] } {
  const notes = notesOf(corpus);
  const work = notes.map((note, i): NoteWork => {
    const fields = corpus.origins?.get(note.id)?.fields ?? {};
    const draft = fields[REVIEW_FIELD];
    if (i >= corpus.documents.length) return draft ? restoredWork(note, parseLeniently(draft)) : NO_WORK;
    const isReviewed = (saysReviewed(corpus, note) ?? trustsAnnotations) && !corpus.incomplete?.has(note.id);
    return {
      accepted: withDistinctSpans(note).spans,
      rejected: [],
      readTo: isReviewed ? note.text.length : 0,
      isReviewed,
    };
  });
  return { notes: notes.map((note) => ({ ...note, spans: [] })), work };
}

/** How many notes have annotations, and do not say whether those were reviewed. */
export function countUnvouched(corpus: Corpus): number {
  return corpus.documents.filter((note) => saysReviewed(corpus, note) === undefined).length;
}

function saysReviewed({ origins }: Corpus, { id }: Document): boolean | undefined {
  const said = origins?.get(id)?.fields?.reviewed;
  return said === "true" ? true : said === "false" ? false : undefined;
}

/** Other tools take a text without annotations for one without entities, so only JSON Lines holds unreviewed notes. */
export function writeReview(corpus: Corpus, work: readonly NoteWork[], format: CorpusFormat): Download {
  const notes = notesOf(corpus);
  const documents = notes.flatMap((note, i) => (work[i].isReviewed ? { ...note, spans: work[i].accepted } : []));
  if (format !== "jsonl") return writeCorpus({ documents, links: corpus.links }, format, "reviewed-notes");
  const open = new Map(notes.flatMap((note, i) => (work[i].isReviewed ? [] : [[note, work[i]]])));
  const { pieces, warnings } = jsonLinesOf({ documents, unlabelled: [...open.keys()], links: corpus.links }, (note) => {
    const own = open.get(note);
    const draft =
      own && isBegun(own) ? JSON.stringify({ version: REVIEW_VERSION, ...storedWork(note, own) }) : undefined;
    return { reviewed: !own, [REVIEW_FIELD]: draft };
  });
  return { name: "review.jsonl", file: new Blob([...pieces]), warnings: warnings() };
}
