// The ConText algorithm (Harkema, Dowling, Thornblade and Chapman, 2009): a trigger sets a flag on all that lies
// between it and a terminator, unless it is part of a pseudo-trigger.
import type { Extent } from "../text/spans.ts";
import { CUES, type Cues } from "./context-cues.ts";
import { sentencePerLine } from "./context-sentences.ts";

export const CONTEXT_FLAGS = ["negated", "relative", "hypothetical", "historical"] as const;

export type ContextFlags = Record<(typeof CONTEXT_FLAGS)[number], boolean>;

/** The flags of each span, which are those of its first character. The cues are English. */
export function contextOf(text: string, spans: readonly Extent[]): ContextFlags[] {
  if (!spans.length) return [];
  const lines = sentencePerLine(text);
  const scopes = CONTEXT_FLAGS.map((flag) => scopeOf(lines, CUES[flag]));
  return spans.map(
    ({ start }) => Object.fromEntries(CONTEXT_FLAGS.map((flag, i) => [flag, scopes[i][start] === 1])) as ContextFlags,
  );
}

/** 1 for each character in the scope of a trigger. */
function scopeOf(lines: string, { pseudo, rules }: Cues): Uint8Array {
  const inScope = new Uint8Array(lines.length);
  const text = lines.replace(pseudo, (phrase) => "_".repeat(phrase.length));
  for (const { direction, trigger, terminator } of rules) {
    const scopes = direction === "forward" ? scopesAfter : scopesBefore;
    for (const { start, end } of scopes(text, trigger, terminator)) inScope.fill(1, start, end);
  }
  return inScope;
}

// Neither direction searches any text twice, so time is linear however many triggers a sentence has.

function* scopesAfter(text: string, trigger: RegExp, terminator: RegExp): Generator<Extent> {
  let end = 0;
  for (const match of text.matchAll(trigger)) {
    const start = match.index + match[0].length;
    if (start < end) continue;
    terminator.lastIndex = start;
    end = terminator.exec(text)?.index ?? text.length;
    terminator.lastIndex = 0;
    yield { start, end };
  }
}

function* scopesBefore(text: string, trigger: RegExp, terminator: RegExp): Generator<Extent> {
  let searched = 0;
  for (const { index: end, 0: cue } of text.matchAll(trigger)) {
    const last = [...text.slice(searched, end).matchAll(terminator)].at(-1);
    yield { start: searched + (last ? last.index + last[0].length : 0), end };
    searched = end + cue.length;
  }
}
