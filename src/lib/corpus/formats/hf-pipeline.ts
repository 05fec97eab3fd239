import { isObject, type JsonObject } from "./json.ts";
import { parseTag } from "./tagged.ts";

/** Scripts without spaces are left out, since their neighbouring entities touch. */
const IN_WORD = /[\p{Lu}\p{Ll}\p{M}\p{N}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}]/u;

function isPiece(item: unknown): item is JsonObject {
  if (!isObject(item) || !("word" in item)) return false;
  return (
    typeof item.entity_group === "string" || (typeof item.entity === "string" && ("score" in item || "index" in item))
  );
}

/** WordPiece marks the pieces that continue a word with "##". Other tokenisers mark those that start one. */
function continuesWord(before: JsonObject, { word, start }: JsonObject): boolean {
  const [previous, piece] = [String(before.word), String(word)];
  if (piece.startsWith("##")) return true;
  if (/^[▁ĠĊ]/.test(piece) || !(Number(start) <= Number(before.end))) return false;
  return IN_WORD.test(piece.charAt(0)) && (previous === "▁" || IN_WORD.test(previous.slice(-1)));
}

/**
 * A Hugging Face pipeline gives a tag for each piece of a word, or groups that may still part a word. They are joined
 * by the rule for tagged tokens, and a piece that continues a word with the same label continues its entity.
 */
export function joinPieces(items: readonly unknown[]): readonly unknown[] {
  if (!items.every(isPiece)) return items.filter((item) => !isObject(item) || item.entity_group !== "O");
  const entities: JsonObject[] = [];
  let open: JsonObject | undefined;
  for (const item of items) {
    const { entity, entity_group: group, word, index, start, end } = item;
    const { position, label } = parseTag(String(group === undefined ? entity : group === "O" ? group : `B-${group}`));
    const follows = index === undefined ? Number(start) - Number(open?.end) <= 1 : index === Number(open?.index) + 1;
    const continues = (open && continuesWord(open, item)) || (position !== "B" && position !== "S");
    if (position === "outside") open = undefined;
    else if (open?.label === label && follows && continues) Object.assign(open, { end, index, word });
    else {
      open = { start, end, label, index, word };
      entities.push(open);
    }
    if (position === "E") open = undefined;
  }
  return entities;
}
