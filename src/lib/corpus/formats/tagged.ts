import { InputError, type Place } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import type { Extent } from "../../text/spans.ts";
import { excerpt } from "../warnings.ts";
import type { RawDocument, RawSpan, ReadOptions } from "./format.ts";

export interface TaggedToken {
  word: string;
  tag: string;
  line: number;
}

/** Begin, inside, end or single; a bare label such as GRADE has no position. */
type Position = "B" | "I" | "E" | "S" | "bare" | "outside";

const POSITIONS: Record<string, Position> = { B: "B", I: "I", M: "I", E: "E", L: "E", S: "S", U: "S" };
/** The label of tags that are only B, I and O. */
const UNNAMED = "ENTITY";

export function parseTag(tag: string): { position: Position; label: string } {
  if (/^[Oo0_-]?$/.test(tag)) return { position: "outside", label: "" };
  const match = /^(?:([BIMELSU])(?:-(.+))?|([BIbi])[-_](.+))$/s.exec(tag);
  if (!match) return { position: "bare", label: tag };
  return { position: POSITIONS[(match[1] ?? match[3]).toUpperCase()], label: match[2] ?? match[4] ?? UNNAMED };
}

/** Where entities overlap, a token has a tag for each, as in "B-SITE;B-DIS". */
function stackOf(tag: string): ReturnType<typeof parseTag>[] {
  if (tag === "O") return [{ position: "outside", label: "" }];
  const stack = tag.normalize("NFC").split(/[;|]/).map(parseTag);
  return stack.length > 1 && stack.some(({ position }) => position === "bare") ? [parseTag(tag)] : stack;
}

/** The name of a tag that may be a number. `names` starts at 0. */
export function tagNamed(tag: string, names: readonly string[] | undefined, place: Place): string {
  if (!/^-?\d+$/.test(tag)) return tag;
  const name = names?.[Number(tag)];
  if (name !== undefined) return name;
  throw new InputError(
    names?.length
      ? `The tag ${excerpt(tag)} is not among the ${names.length} that have names.`
      : "The tags are numbers, and the file does not say what they stand for.",
    `Replace each number with its name, or list the names in order with ${wordsFor("tagNames")}.`,
    place,
  );
}

/**
 * A text made of the tokens, with a space between words and a line break between sentences. One rule reads every
 * scheme, as in conlleval: a tag continues the entity before it unless it begins one or has another label.
 */
export function joinTagged(
  tagged: readonly TaggedToken[][],
  { strictIob2 }: ReadOptions,
): Pick<RawDocument, "text" | "spans" | "sentences" | "incomplete"> {
  const parts: string[] = [];
  const spans: RawSpan[] = [];
  const sentences: Extent[][] = [];
  let length = 0;
  let incomplete: string | undefined;
  for (const sentence of tagged) {
    const tokens: Extent[] = [];
    let open: (RawSpan | undefined)[] = [];
    for (const { word, tag, line } of sentence) {
      const token = word.trim();
      if (token === "") continue;
      if (length > 0) {
        parts.push(tokens.length > 0 ? " " : "\n");
        length++;
      }
      const extent = { start: length, end: length + token.length };
      parts.push(token);
      tokens.push(extent);
      length = extent.end;
      const before = open;
      open = stackOf(tag).map(({ position, label }, level) => {
        if (position === "outside") return undefined;
        // Writers differ on whether an entity keeps its level in the stack.
        const at = before[level]?.label === label ? level : before.findIndex((each) => each?.label === label);
        let span = position === "B" || position === "S" ? undefined : before[at];
        if (span) {
          span.fragments[0].end = extent.end;
          before[at] = undefined;
        } else if (strictIob2 && position === "I") incomplete = "a tag that continues no entity was dropped";
        else {
          span = { label, fragments: [{ ...extent }], line };
          spans.push(span);
        }
        return position === "E" || position === "S" ? undefined : span;
      });
    }
    if (tokens.length > 0) sentences.push(tokens);
  }
  return { text: parts.join(""), spans, sentences, incomplete };
}

export function schemeOf(sentences: readonly TaggedToken[][]): "iob1" | "iob2" | "iobes" | "io" {
  const seen = new Set<Position>();
  const openedBy = { B: 0, I: 0 };
  for (const sentence of sentences) {
    let previous = "";
    for (const { tag } of sentence) {
      const [{ position, label }] = stackOf(tag);
      seen.add(position);
      if (label !== previous && (position === "B" || position === "I")) openedBy[position]++;
      previous = label;
    }
  }
  if (seen.has("E") || seen.has("S")) return "iobes";
  if (openedBy.I > openedBy.B) return "iob1";
  return seen.has("bare") && !seen.has("B") ? "io" : "iob2";
}
