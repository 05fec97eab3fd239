import type { Document } from "../corpus/corpus.ts";
import type { Extent } from "../text/spans.ts";
import type { FoundSpan, RedactOptions, Style } from "./options.ts";
import type { Target } from "./pieces.ts";
import { checkSafeHarbor, generaliser } from "./safe-harbor.ts";
import { type Surrogate, surrogatesFor } from "./surrogates.ts";
import { byPatient, targetsOf } from "./targets.ts";

interface RedactedSpan extends FoundSpan {
  /** What it stands for, in the original text. */
  source: Extent;
  /** Among surrogates an age under 90 is kept, and under Safe Harbor a lone year too. A year or "90+" is `generalised`. */
  as: Style | "generalised" | "kept";
}

/** It has no patient, which is often a record number. */
export interface RedactedDocument {
  id: string;
  text: string;
  spans: RedactedSpan[];
}

const LINE_BREAKS = /[\n\v\f\r\x85\u2028\u2029]/g;

/**
 * Removes each document's spans from its text, one at a time, so that the caller can report progress or stop between
 * two. Give a patient's documents together, for their surrogates to agree.
 */
export function redactEach(documents: readonly Document[], options: RedactOptions): Generator<RedactedDocument> {
  checkSafeHarbor(options);
  const style = options.safeHarbor ? "generalised" : options.style;
  const surrogatesOf = style === "surrogate" ? surrogatesFor(documents, options) : undefined;
  return byPatient(documents, (own) => {
    const targets = targetsOf(own, options);
    const surrogate = options.safeHarbor ? generaliser(own, targets, options) : surrogatesOf?.(own, targets);
    return own.map((document, i) => rewrite(document, targets[i], style, surrogate));
  });
}

function rewrite(
  { id, text }: Document,
  targets: readonly Target[],
  style: Style | "generalised",
  surrogate?: Surrogate,
): RedactedDocument {
  const spans: RedactedSpan[] = [];
  let result = "";
  let done = 0;
  for (const { start, end, label, by, foundBy, kind, surface } of targets) {
    result += text.slice(done, start);
    const standIn = style === "mask" ? masked(surface) : surrogate?.(kind, surface);
    const written = standIn ?? `[${label}]`;
    const as = standIn === undefined ? "placeholder" : style !== "mask" && standIn === surface ? "kept" : style;
    const place = { start: result.length, end: result.length + written.length };
    spans.push({ ...place, label, ...(by && { by }), ...(foundBy && { foundBy }), source: { start, end }, as });
    result += written;
    if (!written.match(LINE_BREAKS)) result += surface.match(LINE_BREAKS)?.join("") ?? "";
    done = end;
  }
  return { id, text: result + text.slice(done), spans };
}

/** A star for each code point. A lone space is hidden too, since it would tell the lengths of the words. */
function masked(surface: string): string {
  return surface.replace(/[\s\x85]+|./gsu, (part) => (part !== " " && /[\s\x85]/.test(part) ? part : "*"));
}
