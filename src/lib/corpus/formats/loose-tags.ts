import { excerpt, type Warnings } from "../warnings.ts";
import type { TextFile } from "./format.ts";
import { checkDepth, element, type XmlElement } from "./xml.ts";

interface Tag {
  from: number;
  to: number;
  name: string;
  isClosing: boolean;
  attributes: string;
  line: number;
  isPaired?: true;
}

const VALUE = `"[^"<]*"|'[^'<]*'|[^\\s"'<>=]+`;
const TAG = new RegExp(`<(/?)(\\p{L}[\\p{L}\\d_.:-]{0,80})((?:\\s+[\\w:.-]+\\s*=\\s*(?:${VALUE})){0,30})\\s*>`, "gu");
const ATTRIBUTE = new RegExp(`\\s([\\w:.-]+)\\s*=\\s*(${VALUE})`, "g");

function tagsIn(text: string, isTagName: (name: string) => boolean): Tag[] {
  const tags: Tag[] = [];
  let [line, reached] = [1, 0];
  for (const { 0: whole, 1: slash, 2: name, 3: attributes, index: from } of text.matchAll(TAG)) {
    for (; reached < from; reached++) if (text[reached] === "\n") line++;
    if (isTagName(name)) tags.push({ from, to: from + whole.length, name, isClosing: slash === "/", attributes, line });
  }
  return tags;
}

/** A closing tag pairs with the nearest open one of its name. Any that were opened since stay unpaired. */
function pairUp(tags: readonly Tag[]): void {
  const open: Tag[] = [];
  const counts = new Map<string, number>();
  const count = ({ name }: Tag, change = 0): number => {
    const total = (counts.get(name.toLowerCase()) ?? 0) + change;
    counts.set(name.toLowerCase(), total);
    return total;
  };
  for (const tag of tags) {
    if (!tag.isClosing) {
      open.push(tag);
      count(tag, 1);
    }
    while (tag.isClosing && !tag.isPaired && count(tag) > 0) {
      const [last] = open.splice(-1);
      count(last, -1);
      if (last.name.toLowerCase() === tag.name.toLowerCase()) last.isPaired = tag.isPaired = true;
    }
  }
}

/**
 * Reads text with tags in it that need not be XML, into a nameless element. Only tags that open and close are tags:
 * "<5 mm", "<name@example.org>" and a lone "<NAME>" stay text.
 */
export function parseLoosely(file: TextFile, isTagName: (name: string) => boolean, warnings?: Warnings): XmlElement {
  const { text, path } = file;
  const tags = tagsIn(text, isTagName);
  pairUp(tags);
  const used = new Set(tags.flatMap(({ isPaired, name }) => (isPaired ? name : [])));
  const open = [element("", 1)];
  let reached = 0;
  for (const { from, to, name, isClosing, attributes, line, isPaired } of tags) {
    const isLeftOut = !isPaired && used.has(name) && attributes !== "";
    if (!isPaired && (used.has(name) || isClosing)) {
      const message = `The tag ${excerpt(text.slice(from, to))} has no partner, and was ${isLeftOut ? "left out" : "kept as text"}. Complete or remove it.`;
      warnings?.add("stray-tag", message, { file: path, line });
    }
    if (!isPaired && !isLeftOut) continue;
    const parent = open[open.length - 1];
    parent.content.push(text.slice(reached, from));
    reached = to;
    if (isPaired && isClosing) open.pop();
    else if (isPaired) {
      checkDepth(open.length, { file: path, line });
      const child = element(name, line);
      for (const [, key, value] of attributes.matchAll(ATTRIBUTE)) {
        child.attributes[key] = /^["']/.test(value) ? value.slice(1, -1) : value;
      }
      parent.content.push(child);
      open.push(child);
    }
  }
  open[0].content.push(text.slice(reached));
  return open[0];
}
