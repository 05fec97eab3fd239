import { groupBy, range } from "../core/collections.ts";
import { spanKey } from "../text/entities.ts";
import type { Span } from "../text/spans.ts";
import type { Links } from "./corpus.ts";

/** A line of brat in its parts, as in "R1", a tab, "Treats Arg1:T1 Arg2:T2", and perhaps a tab and free text. */
interface Link {
  id: string;
  words: string[];
  text: string;
  /** The positions of the words that end in another annotation's id. */
  references: number[];
}

/** Whether a line is a relation, an event, an attribute, a normalisation, a note or an equivalence. */
export function isLinkLine(line: string): boolean {
  return /^(?:[REAMN]\d+\S*\s|[#*])/.test(line) && !/[\r\n]/.test(line);
}

function parseLink(line: string): Link {
  const [, id, body, text] = /^(\S+)\s*([^\t]*)(.*)$/s.exec(line) ?? [];
  const words = body.trim().split(/ +/);
  // An attribute's value may look like an id, as the stage "T2" does.
  const references = range(words.length).filter((i) => id[0] === "E" || (/^[R*]/.test(id) ? i > 0 : i === 1));
  return { id, words, text, references };
}

function targetOf(word: string): string {
  return word.slice(word.lastIndexOf(":") + 1);
}

export function entityId(position: number): string {
  return `T${position + 1}`;
}

/** Where each entity now is among `spans`. Those that merging made identical share a place. */
function positionsOf({ entities }: Links, spans: readonly Span[]): Map<string, number> {
  const byKey = groupBy(range(spans.length), (i) => spanKey(spans[i]));
  const positions = new Map<string, number>();
  for (const [id, span] of entities) {
    const free = byKey.get(spanKey(span));
    if (free) positions.set(id, free[0]);
    if (free && free.length > 1) free.shift();
  }
  return positions;
}

/** The lines as they read once `spans` are numbered in order, without those that refer to anything that is gone. */
export function linkLines(links: Links | undefined, spans: readonly Span[]): string[] {
  if (!links) return [];
  const positions = positionsOf(links, spans);
  let kept = links.lines.map(parseLink);
  for (let before = Number.POSITIVE_INFINITY; kept.length < before; ) {
    before = kept.length;
    const ids = new Set([...positions.keys(), ...kept.map(({ id }) => id)]);
    kept = kept.filter(({ words, references }) => references.every((i) => ids.has(targetOf(words[i]))));
  }
  return kept.map(({ id, words, text, references }) => {
    const renumbered = words.map((word, i) => {
      const position = references.includes(i) ? positions.get(targetOf(word)) : undefined;
      if (position === undefined) return word;
      // An event has the label of its trigger.
      const { label } = spans[position];
      const role = i === 0 ? `${label.replace(/[\s\x85]+/g, "_")}:` : word.slice(0, word.lastIndexOf(":") + 1);
      return role + entityId(position);
    });
    return `${id}\t${renumbered.join(" ")}${text}`;
  });
}
