import type { Results } from "../../core/jobs.ts";
import { counted, thousands } from "../../core/wording.ts";
import { type Confusion, DrillEvidence } from "../../studies/drill/evidence.ts";
import {
  countPassing,
  filterSentences,
  KINDS,
  type SentencePlace,
  type SpanFilter,
  type SpanKind,
} from "../../studies/drill/filter.ts";
import type { Tested } from "../../studies/drill/subject.ts";
import { notesOf } from "../../studies/study.ts";
import type { Extent } from "../../text/spans.ts";
import { plainLabels } from "../../views/deid/names.ts";
import { countsTable, describeLeaks, LETTERS } from "../../views/drill/counts.ts";
import { tableHtml } from "../../views/html.ts";
import { passagesOf, surroundings } from "../../views/passages.ts";
import { judgementsHtml, outcomeNames, spansHtml } from "../../views/spans.ts";
import { nearest } from "../browse.ts";
import { ALL_PARTS, type ComparedModel, partName } from "./choice.ts";

/** Without a kind, the errors are shown if there are any. Pages count from 0. */
export type Filter = Partial<SpanFilter> & { page?: number };

/** One model's reading of a stretch of text. */
export interface SentenceLine {
  /** Empty unless there are two models. */
  letter: string;
  html: string;
}

export interface Excerpt {
  place: SentencePlace;
  /** The document's id. */
  id: string;
  lines: (SentenceLine & { hasWeights: boolean })[];
}

/** All that a panel shows. The HTML comes from our own renderer, which escapes every text. */
export interface ErrorSheet {
  /** For each model, what its menu does not say. */
  titles: string[];
  counts: string;
  notes: string[];
  /** The kinds to filter by, of which a corpus without a model has none, and the one in force. */
  kinds: [kind: SpanKind, words: string][];
  kind: SpanKind;
  confusion?: Confusion;
  excerpts: Excerpt[];
  sentences: number;
  page: number;
  pages: number;
}

export interface DocumentPage {
  lines: SentenceLine[];
  passage: number;
  passages: number;
}

/** Those of the exhibit itself, made here or stored with it; or made here again for numbers from elsewhere. */
type PredictionOrigin = "here" | "stored" | "recomputed";

const STORED =
  "The text and the true labels are the data set's. The predictions are model-labelled, by the stored run.";
const PAGE = 8;
/** Of a longer sentence, an excerpt shows the surroundings of its first match. */
const LONGEST = 700;
const KIND_NAMES: Record<SpanKind, string> = {
  errors: "any error",
  all: "all entities",
  ...outcomeNames(),
  spurious: "wrongly marked, or spurious",
  uncovered: "text left uncovered",
};

/** The finished results of one choice, to be read in any way without another job. */
export class ErrorAnalysis {
  readonly models: DrillEvidence[];

  constructor(
    private readonly sides: ComparedModel[],
    private readonly part: number,
    results: Results,
  ) {
    const read = ({ parts }: ComparedModel): Tested[] => parts.map((each) => each.read(results));
    this.models = sides.map((side) => new DrillEvidence(side.subject, read(side)));
  }

  sheet({ page: wanted = 0, kind: asked, ...filter }: Filter, origin: PredictionOrigin): ErrorSheet {
    const [first] = this.models;
    const tallies = (kind: SpanKind): number[] =>
      this.models.map((each) => countPassing(each, { label: filter.label, kind }));
    const offered = first.hasModel ? KINDS.filter((kind) => kind !== "uncovered" || first.leaks) : [];
    const kind = offered.find((each) => each === asked) ?? (tallies("errors").some(Boolean) ? "errors" : "all");
    const places = filterSentences(this.models, { ...filter, kind });
    const pages = Math.ceil(places.length / PAGE);
    const page = nearest(wanted, pages);
    return {
      titles: this.sides.map((_, side) => this.titleOf(side)),
      counts: tableHtml(countsTable(this.models, filter.label)),
      notes: this.notes(filter.label, origin),
      kinds: offered.map((each) => [each, `${KIND_NAMES[each]} (${tallies(each).map(thousands).join(" and ")})`]),
      kind,
      confusion: first.hasModel ? first.confusion() : undefined,
      excerpts: places.slice(page * PAGE, (page + 1) * PAGE).map((place) => this.excerpt(place)),
      sentences: places.length,
      page,
      pages,
    };
  }

  /** Without a passage, the one that holds the place. */
  document(place: SentencePlace, wanted?: number): DocumentPage {
    const passages = passagesOf(this.models[0].judged[place.document].document.text);
    const passage = nearest(wanted ?? passages.findIndex(({ end }) => place.focus < end), passages.length);
    return { lines: this.lines(place.document, passages[passage]), passage, passages: passages.length };
  }

  /** The part in which a model was tested on a document. */
  tested(side: number, document: number): Tested {
    const { parts, judged } = this.models[side];
    return parts[judged[document].part];
  }

  private excerpt(whole: SentencePlace): Excerpt {
    const { id, text } = this.models[0].judged[whole.document].document;
    const isLong = whole.end - whole.start > LONGEST;
    const place = isLong
      ? { ...whole, ...surroundings(text, { start: whole.focus, end: whole.focus + LONGEST / 2 }) }
      : whole;
    const lines = this.lines(place.document, place);
    const hasWeights = (side: number): boolean => this.tested(side, place.document).crf !== undefined;
    return { place, id, lines: lines.map((line, side) => ({ ...line, hasWeights: hasWeights(side) })) };
  }

  private lines(position: number, within: Extent): SentenceLine[] {
    return this.models.map(({ judged, hasModel, subject: { labels } }, side) => {
      const { document, judgements } = judged[position];
      const labelName = plainLabels(labels.map((label) => ({ label })));
      const html = hasModel
        ? judgementsHtml(document.text, judgements, { within, labelName })
        : spansHtml(document.text, document.spans, { within, labels, labelName });
      return { letter: this.models.length > 1 ? LETTERS[side] : "", html };
    });
  }

  private titleOf(side: number): string {
    const { representative } = this.models[side].parts[0];
    return notesOf(
      this.sides.length > 1 && `${LETTERS[side]} is ${this.sides[side].subject.name}.`,
      representative && `The development set chose ${representative}.`,
    ).join(" ");
  }

  private notes(label: string | undefined, origin: PredictionOrigin): string[] {
    const [first] = this.models;
    const { parts, unit, isPooled, rules, coverage } = first.subject;
    const several = counted(parts.length, unit);
    const whole = isPooled
      ? `pools ${several}: choose “${partName(first.subject, ALL_PARTS)}” for its counts`
      : `is a mean over ${several}`;
    return notesOf(
      parts.length > 1 && this.part !== ALL_PARTS && `This is one ${unit}. The exhibit's number ${whole}.`,
      origin === "stored" && first.hasModel && STORED,
      origin === "recomputed" &&
        this.models.some(({ subject }) => subject.isNeural) &&
        "A neural model that is trained again here may differ slightly from the one behind the stored number.",
      first.hasModel && "An entity with a wrong boundary or label counts as both missed and wrongly marked.",
      coverage && "Only the entities of this coverage group are counted and marked.",
      rules.some((rule) => !rule.startsWith("strict")) && "The sentences and the matrix are judged by strict matching.",
      ...(label === undefined && this.models.length === 1 ? describeLeaks(first) : []),
    );
  }
}
