import { coveredBy, fragmentsOf } from "../text/entities.ts";
import { tokenise } from "../text/tokens.ts";
import { kindOf } from "./kinds.ts";
import type { FoundSpan, MentionOptions } from "./options.ts";
import { folded, isNameFiller, WORD } from "./words.ts";

interface Sought {
  label: string;
  /** Mr Small must not take the word out of "small cell carcinoma". */
  needsCapital: boolean;
}

const SHORTEST = { name: 2, id: 4 };
const MOST_TOKENS = 8;
/** The tokens of one mention are at most this far apart, as in "Voss, Orla". */
const WIDEST_GAP = 2;

/** The spans, and after them the other mentions of their names and ids in the text. */
export function withOtherMentions(
  text: string,
  spans: readonly FoundSpan[],
  options: MentionOptions = {},
): readonly FoundSpan[] {
  const sought = options.otherMentions === false ? undefined : soughtStrings(text, spans, options);
  if (!sought?.size) return spans;
  const covered = coveredBy(spans.flatMap(fragmentsOf), text.length);
  const tokens = tokenise(text)
    .map((token) => ({ ...token, key: folded(text.slice(token.start, token.end)) }))
    .filter(({ key }) => key);
  const mentions: FoundSpan[] = [];
  for (let first = 0; first < tokens.length; first++) {
    const { start } = tokens[first];
    let key = "";
    let isNew = false;
    for (let last = first; last < Math.min(first + MOST_TOKENS, tokens.length); last++) {
      if (last > first && tokens[last].start - tokens[last - 1].end > WIDEST_GAP) break;
      key += tokens[last].key;
      isNew ||= !covered[tokens[last].start] || !covered[tokens[last].end - 1];
      const match = isNew ? sought.get(key) : undefined;
      if (!match) continue;
      const mention = text.slice(start, tokens[last].end);
      // A single word may be several tokens (McAllister), but is never several words ("A. Li" for Ali).
      if (match.needsCapital && (!/\p{Lu}/u.test(mention) || /\s/.test(mention))) continue;
      mentions.push({ start, end: tokens[last].end, label: match.label, by: "mention" });
    }
  }
  return [...spans, ...mentions];
}

function soughtStrings(text: string, spans: readonly FoundSpan[], { kinds }: MentionOptions): Map<string, Sought> {
  const sought = new Map<string, Sought>();
  for (const span of spans) {
    const { label } = span;
    const kind = kindOf(label, kinds);
    for (const { start, end } of fragmentsOf(span)) {
      const surface = text.slice(start, end);
      const whole = folded(surface);
      if (kind === "name") {
        const needsCapital = /\p{Lu}/u.test(surface);
        const words = (surface.match(WORD) ?? []).filter(
          (word) => /\p{L}/u.test(word) && folded(word).length >= SHORTEST.name && !isNameFiller(word),
        );
        for (const word of words) sought.set(folded(word), { label, needsCapital });
        if (words.length > 1) sought.set(whole, { label, needsCapital: false });
      } else if (["id", "phone", "email"].includes(kind) && whole.length >= SHORTEST.id) {
        sought.set(whole, { label, needsCapital: false });
      }
    }
  }
  return sought;
}
