// Passages that were written and labelled for the pages, since the public corpora's text is not ours to ship.
import { byPosition, type Span } from "../text/spans.ts";
import { identifierMark, type MarkedPassage, type PassageRow } from "./marks.ts";

/** Each string is labelled where it first stands. */
function spansOf(text: string, strings: Record<string, string[]>): Span[] {
  const spans = Object.entries(strings).flatMap(([label, all]) =>
    all.map((string) => ({ start: text.indexOf(string), end: text.indexOf(string) + string.length, label })),
  );
  return spans.sort(byPosition);
}

const REPORT =
  "Chest CT of Walter Brandt, record 5530912, at Pinecrest General Hospital on 06/02/2014. " +
  "A retired teacher from Marlow with lung cancer, Parkinson disease and pain rated 7/10. " +
  "The mass has shrunk since March 3. Read by Dr. Anita Rao.";

export const RADIOLOGY_EXAMPLE: MarkedPassage = {
  text: REPORT,
  marks: spansOf(REPORT, {
    NAME: ["Walter Brandt", "Anita Rao"],
    ID: ["5530912"],
    HOSPITAL: ["Pinecrest General Hospital"],
    DATE: ["06/02/2014", "March 3"],
    LOCATION: ["Marlow"],
  }).map(identifierMark),
};

function proteinRow(title: string, gloss: string, text: string, protein: string[]): PassageRow {
  const marks = spansOf(text, { protein }).map(({ label, ...place }) => ({
    ...place,
    classes: "colour-0",
    caption: label,
  }));
  return { title, gloss, text, marks };
}

/** As in those corpora, a gene counts as a protein, and a complex such as NF-κB does not. */
export const PROTEIN_EXAMPLES = [
  proteinRow(
    "Epigenetics (EPI)",
    "how genes are silenced",
    "Methylation of the MLH1 promoter was lost in cells that lack DNMT1.",
    ["MLH1", "DNMT1"],
  ),
  proteinRow(
    "Blood cells (GE)",
    "how they pass on signals",
    "In T cells, NF-κB induces interleukin-2 once IκBα has been degraded.",
    ["interleukin-2", "IκBα"],
  ),
  proteinRow(
    "Infections (ID)",
    "how bacteria adapt",
    "In Salmonella, PhoP switches on mgtC when magnesium is scarce.",
    ["PhoP", "mgtC"],
  ),
];
