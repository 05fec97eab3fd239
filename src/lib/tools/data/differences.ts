import { nearest } from "../../cells/browse.ts";
import { compareText, distinct } from "../../core/collections.ts";
import { quoted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { classifyErrors, countOutcomes, type Judgement, OUTCOMES } from "../../scoring/errors.ts";
import type { Span } from "../../text/spans.ts";
import { escapeXml } from "../../views/escape.ts";
import { surroundings } from "../../views/passages.ts";
import { type ComparisonOptions, judgementsHtml, outcomeNames } from "../../views/spans.ts";

/** An empty field lets everything through. */
export interface DifferenceFilter {
  outcome: string;
  label: string;
}

export interface DifferencePage {
  page: number;
  pages: number;
  total: number;
  /** List items. */
  html: string;
  /** What can be filtered by. */
  outcomes: [outcome: string, words: string, count: number][];
  labels: string[];
}

const PAGE = 8;

/** The places where two sets of spans differ, to be paged through in their context. */
export class Differences {
  private readonly documents: readonly Document[];
  private readonly names: ComparisonOptions["names"];
  private readonly all: { document: number; judgement: Judgement }[];

  constructor(documents: readonly Document[], second: readonly Span[][], names?: ComparisonOptions["names"]) {
    this.documents = documents;
    this.names = names;
    this.all = documents.flatMap(({ spans }, document) =>
      classifyErrors(spans, second[document]).flatMap((judgement) =>
        judgement.outcome === "correct" ? [] : { document, judgement },
      ),
    );
  }

  page({ outcome, label }: DifferenceFilter, page: number): DifferencePage {
    const passing = this.all.filter(
      ({ judgement }) => (!outcome || judgement.outcome === outcome) && (!label || labelsIn(judgement).includes(label)),
    );
    const pages = Math.ceil(passing.length / PAGE);
    page = nearest(page, pages);
    const counts = countOutcomes(this.all.map(({ judgement }) => judgement));
    const words = outcomeNames(this.names);
    return {
      page,
      pages,
      total: passing.length,
      html: passing
        .slice(page * PAGE, (page + 1) * PAGE)
        .map(({ document, judgement }) => this.itemHtml(document, judgement))
        .join(""),
      outcomes: OUTCOMES.filter((each) => counts[each]).map((each) => [each, words[each], counts[each]]),
      labels: distinct(this.all.flatMap(({ judgement }) => labelsIn(judgement))).sort(compareText),
    };
  }

  /** Other spans nearby are left unmarked, so that the one that matters stands out. */
  private itemHtml(document: number, judgement: Judgement): string {
    const { id, text } = this.documents[document];
    const { outcome, gold, predicted } = judgement;
    const excerpt = judgementsHtml(text, [judgement], { names: this.names, within: surroundings(text, judgement) });
    const [first, second] = this.names ?? ["gold", "predicted"];
    const string = ({ start, end }: Span): string => quoted(text.slice(start, end));
    const extents =
      gold && predicted && outcome !== "label" ? `, ${first} ${string(gold)}, ${second} ${string(predicted)}` : "";
    const title = `${id}: ${outcomeNames(this.names)[outcome]}${extents}`;
    return `<li><p class="hint">${escapeXml(title)}</p>${excerpt}</li>`;
  }
}

function labelsIn({ gold, predicted }: Judgement): string[] {
  return [gold, predicted].flatMap((span) => span?.label ?? []);
}
