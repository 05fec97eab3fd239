import { isObject, type JsonObject } from "./json.ts";
import { parseTag } from "./tagged.ts";

function isPiece(item: unknown): item is JsonObject & { entity: string } {
  return isObject(item) && typeof item.entity === "string" && "word" in item && ("score" in item || "index" in item);
}

/**
 * A Hugging Face pipeline without an aggregation strategy gives a tag for each piece of a word. They are joined by the
 * rule for tagged tokens, and a piece that continues a word with the same label continues its entity.
 */
export function joinPieces(items: readonly unknown[]): readonly unknown[] {
  if (!items.every(isPiece)) return items.filter((item) => !isObject(item) || item.entity_group !== "O");
  const entities: JsonObject[] = [];
  let open: JsonObject | undefined;
  for (const { entity, word, index, start, end } of items) {
    const { position, label } = parseTag(entity);
    const follows = index === undefined ? Number(start) - Number(open?.end) <= 1 : index === Number(open?.index) + 1;
    const continues = String(word).startsWith("##") || (position !== "B" && position !== "S");
    if (position === "outside") open = undefined;
    else if (open?.label === label && follows && continues) Object.assign(open, { end, index });
    else {
      open = { start, end, label, index };
      entities.push(open);
    }
    if (position === "E") open = undefined;
  }
  return entities;
}
