// What people and tools call each field or column, folded, and the likeliest first.
import type { ReadOptions } from "./format.ts";

/** "Note ID", "note_id" and "noteId" are one name. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

export const MOST_COLUMNS_NAMED = 12;

/** The names that the options give, by role. */
export function chosenColumns(options: ReadOptions): Record<"text" | "id" | "patient", string[]> {
  const { textColumn = [], idColumn = [], patientColumn = [] } = options;
  return { text: textColumn, id: [idColumn].flat(), patient: [patientColumn].flat() };
}

/** One note from the columns or fields that hold its parts. */
export function joinParts(parts: readonly string[]): string {
  return parts.filter((part) => part.trim() !== "").join("\n\n");
}

const words = (list: string): string[] => list.split(" ");
const joined = (firsts: string, seconds: string): string[] =>
  words(firsts).flatMap((first) => words(seconds).map((second) => first + second));

const DOCUMENT_ID = [...joined("doc document note report text", "id"), "pmid"];
export const RECORD_ID = ["id", ...DOCUMENT_ID];
/** In a table a bare "id" may number the rows or the entities, so it comes late. */
export const TABLE_ID = [
  ...DOCUMENT_ID,
  ...words("filename file fileid filepath path"),
  ...joined("doc document note report", "name number no key"),
  ...words("id identifier recordid articleid rowid accession accessionnumber uid"),
];
/** These hold a note in one table and name it in another. */
export const ID_OR_TEXT = words("document doc note report");

export const TEXT = [
  "text",
  ...joined("full note report doc document source raw original input clinical", "text"),
  ...words("notebody reportbody"),
];
export const PERHAPS_TEXT = [
  ...ID_OR_TEXT,
  ...words("content contents body sentence notes reports narrative clinicalnote transcription abstract context"),
  ...words("input inputs data fake texto texte"),
];

/** Parts of a report, which a table may keep in a column each. */
export const SECTION = [
  ...words("findings impression impressions conclusion indication history comparison technique assessment plan"),
  ...words("comment comments resulttext summary befund beurteilung"),
];
/** Numbers the rows of a note that is split over several. */
export const LINE = [...joined("line noteline seq", " no nr num number"), "sequence"];

export const PATIENT = [
  ...joined("patient", " id number no"),
  ...words("subjectid personid patid ptid mrn patientmrn patmrnid medicalrecordnumber nhsnumber"),
];
export const TYPE = ["type", ...joined("report note doc document", "type")];
export const TABLE_TYPE = [...TYPE.slice(1), ...words("type modality examtype category kind")];
export const SPLIT = ["split"];
export const TABLE_SPLIT = [...SPLIT, ...words("set subset partition datasplit")];

const edge = (side: string): string[] => [
  ...joined(side, " offset char position pos index idx span"),
  ...joined("char character span entity ent offset pos mention", side),
];
export const START = [...edge("start begin"), "off0", "from"];
export const END = [...edge("end stop"), "off1", "to"];
export const LABEL = [
  ...words("label labels entitytype entitylabel entitygroup entityclass labelname phitype piitype spantype"),
  ...words("annotationtype type tag category class entity"),
];
export const SURFACE = [
  ...words("text surface mention entityvalue entitytext spantext mentiontext coveredtext annotatedtext matchedtext"),
  ...words("surfaceform value"),
];
export const TABLE_SURFACE = [...SURFACE, ...words("span entity string phrase term chunk word")];
export const SPANS = [
  ...words("spans entities ents labels label annotations analyzerresults recognizerresults results"),
  ...words("predictions ner privacymask"),
];

export const WORD = words("token word tokens words form tokentext");
export const TAG = words("nertag nertags ner tag tags label labels bio iob biotag iobtag iob2 ne entity");
export const SENTENCE = joined("sentence sent", " id idx index no nr num number");
