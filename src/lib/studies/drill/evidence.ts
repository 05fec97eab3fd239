import { distinct, getOrCreate } from "../../core/collections.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { Counts } from "../../scoring/counts.ts";
import { groupFinder } from "../../scoring/coverage.ts";
import { classifyErrors, type Judgement } from "../../scoring/errors.ts";
import type { Leaks } from "../../scoring/leaks.ts";
import { matchSpans, type Rule, UNMATCHED } from "../../scoring/matching.ts";
import type { Span } from "../../text/spans.ts";
import { addLeaks } from "../leaks.ts";
import type { Subject, Tested } from "./subject.ts";

/** One test document, and what became of those of its entities that the subject's numbers count. */
export interface Judged {
  document: Document;
  predicted: Span[];
  /** Its part's position among those that were read. */
  part: number;
  judgements: Judgement[];
  isCounted(span: Span, isGold: boolean): boolean;
}

/** Rows are gold and columns predicted. Both end in one for "none", after the labels. */
export interface Confusion {
  labels: string[];
  cells: number[][];
  /** [labels]: those of a cell on the diagonal whose boundary is wrong. */
  boundary: number[];
}

function judge({ labels, coverage }: Subject, tested: Tested, part: number): Judged[] {
  const counted = new Set(labels);
  const groupOf = coverage && groupFinder(tested.train ?? [], tested.documents);
  return tested.documents.map((document, i) => {
    const predicted = tested.predicted?.[i] ?? document.spans;
    const isCounted = (span: Span, isGold: boolean): boolean =>
      counted.has(span.label) && (!groupOf || coverage.includes(groupOf(document, span, isGold)));
    const judgements = classifyErrors(document.spans, predicted).filter(
      ({ outcome, gold, predicted }) =>
        (gold && isCounted(gold, true)) || (predicted && outcome !== "correct" && isCounted(predicted, false)),
    );
    return { document, predicted, part, judgements, isCounted };
  });
}

/** Some parts of a subject, span by span. A corpus without a model counts as predicting its own entities. */
export class DrillEvidence {
  readonly judged: Judged[];
  private readonly known = new Map<Rule, Map<string, Counts>>();

  constructor(
    readonly subject: Subject,
    readonly parts: Tested[],
  ) {
    this.judged = parts.flatMap((tested, part) => judge(subject, tested, part));
  }

  get hasModel(): boolean {
    return this.parts[0].predicted !== undefined;
  }

  get leaks(): Leaks | undefined {
    const all = this.parts.flatMap(({ leaks }) => leaks ?? []);
    return all.length ? addLeaks(all) : undefined;
  }

  /** For each of the subject's labels. */
  counts(rule: Rule): Map<string, Counts> {
    return getOrCreate(this.known, rule, () => this.count(rule));
  }

  /** Over the labels that occur. */
  confusion(): Confusion {
    const all = this.judged.flatMap(({ judgements }) => judgements);
    const found = new Set(all.flatMap(({ gold, predicted }) => [gold, predicted].flatMap((span) => span?.label ?? [])));
    const labels = distinct([...this.subject.labels.filter((label) => found.has(label)), ...found]);
    const place = (span?: Span): number => (span ? labels.indexOf(span.label) : labels.length);
    const cells = Array.from({ length: labels.length + 1 }, () => Array<number>(labels.length + 1).fill(0));
    const boundary = labels.map(() => 0);
    for (const { outcome, gold, predicted } of all) {
      cells[place(gold)][place(predicted)]++;
      if (outcome === "boundary") boundary[place(gold)]++;
    }
    return { labels, cells, boundary };
  }

  private count(rule: Rule): Map<string, Counts> {
    const counts = new Map(this.subject.labels.map((label) => [label, { tp: 0, fp: 0, fn: 0 }]));
    for (const { document, predicted, isCounted } of this.judged) {
      const add = (span: Span, cell: keyof Counts): void => {
        const own = counts.get(span.label);
        if (own && isCounted(span, cell !== "fp")) own[cell]++;
      };
      const matching = matchSpans(document.spans, predicted, rule);
      for (const [i, span] of document.spans.entries()) add(span, matching.gold[i] === UNMATCHED ? "fn" : "tp");
      for (const [i, span] of predicted.entries()) if (matching.predicted[i] === UNMATCHED) add(span, "fp");
    }
    return counts;
  }
}
