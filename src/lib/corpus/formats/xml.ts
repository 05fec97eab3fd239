import { SaxesParser } from "saxes";
import { InputError, type Place } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { headOf, type TextFile } from "./format.ts";

export interface XmlElement {
  name: string;
  /** Without a prototype, so that any name is safe to look up. */
  attributes: Record<string, string | undefined>;
  content: (XmlElement | string)[];
  line: number;
}

/** What may come before the root: declarations, comments and a DOCTYPE with its internal subset. */
const PROLOG = /\s*(?:<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^[>]*(?:\[[\s\S]*?\]\s*)?>)/iy;
/** A stretch that is taken literally, a reference by number, or an ampersand that opens no reference. */
const REFERENCE = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<!--[\s\S]*?(?:-->|$)|&#(x[\da-f]{1,4}|\d{1,5});|&(?!#?\w{1,40};)/gi;

/** The name of the first element, found without parsing. Undefined when the file does not open like XML. */
export function rootName(file: TextFile): string | undefined {
  const head = headOf(file);
  let reached = 0;
  for (PROLOG.lastIndex = 0; PROLOG.test(head); ) reached = PROLOG.lastIndex;
  return /^\s*<([\p{L}_][^\s<>/]*)[\s/>]/u.exec(head.slice(reached))?.[1];
}

/** The root element. Entities that a DOCTYPE declares are neither expanded nor fetched: using one is an error. */
export function parseXml(file: TextFile, warnings?: Warnings): XmlElement {
  const text = file.text.trimStart();
  const linesBefore = lineAt(file.text, file.text.length - text.length) - 1;
  const parser = new SaxesParser({ xmlns: false, defaultXMLVersion: "1.0", forceXMLVersion: true } as const);
  const place = (): Required<Place> => ({ file: file.path, line: parser.line + linesBefore });
  const open = [element("", 1)];
  const addText = (value: string): void => void open[open.length - 1].content.push(value);
  let line = 1;
  parser.on("opentagstart", () => {
    line = place().line;
  });
  parser.on("opentag", ({ name, attributes }) => {
    checkDepth(open.length, place());
    const child = { name, attributes, content: [], line };
    open[open.length - 1].content.push(child);
    open.push(child);
  });
  parser.on("closetag", () => void open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", ({ message }) => {
    const fault = message.replace(/^\d+:\d+: |\.$/g, "");
    // XML forbids form feeds and the like, but notes hold them and tools write them out.
    if (fault !== "disallowed character") throw malformed(fault, place());
  });
  parser.write(mendReferences(text, file, warnings)).close();
  return childrenOf(open[0])[0];
}

function malformed(fault: string, place: Place): InputError {
  const remedy =
    fault === "undefined entity"
      ? "Write the character itself: entities other than XML's own five are not expanded."
      : "Check that the file is complete, or export it again.";
  // After a colon, the parser repeats a name from the file.
  const told = fault.replace(/(?<=: ).*/s, excerpt);
  return new InputError(`This is not well-formed XML (${told}).`, remedy, place);
}

/** Java writes an emoji as two references, and scripts leave "&" bare. Neither is XML, and both are plain in meaning. */
function mendReferences(text: string, file: TextFile, warnings?: Warnings): string {
  let firstBare: number | undefined;
  const mended = text.replace(REFERENCE, (match: string, number: string | undefined, index: number) => {
    if (match === "&") {
      firstBare ??= index;
      return "&amp;";
    }
    const code = Number(`0${number}`);
    const isForbidden = (code < 32 && ![9, 10, 13].includes(code)) || (code >= 0xd800 && code <= 0xdfff);
    return isForbidden ? String.fromCharCode(code) : match;
  });
  if (firstBare !== undefined) {
    const line = lineAt(file.text, firstBare + file.text.length - text.length);
    warnings?.add("bad-xml", 'A bare "&" was read as itself. XML writes it "&amp;".', { file: file.path, line });
  }
  return mended;
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r\n?|\n/).length;
}

export function checkDepth(depth: number, place: Place): void {
  if (depth <= LIMITS.nesting) return;
  throw new InputError(`These tags are nested more than ${LIMITS.nesting} deep.`, "Flatten them.", place);
}

export function element(name: string, line: number): XmlElement {
  return { name, attributes: Object.create(null), content: [], line };
}

/** The child elements, or those with this name in either case. */
export function childrenOf({ content }: XmlElement, name?: string): XmlElement[] {
  return content.filter(
    (each): each is XmlElement => typeof each !== "string" && (!name || each.name.toLowerCase() === name.toLowerCase()),
  );
}

export function descendantsOf(parent: XmlElement): XmlElement[] {
  return childrenOf(parent).flatMap((child) => [child, ...descendantsOf(child)]);
}

export function textIn({ content }: XmlElement): string {
  return content.map((each) => (typeof each === "string" ? each : textIn(each))).join("");
}

export function childText(parent: XmlElement, name: string): string | undefined {
  const [child] = childrenOf(parent, name);
  return child && textIn(child);
}

/** The first of these attributes, named in lower case, that has a value under its name in either case. */
export function attribute({ attributes }: XmlElement, ...names: string[]): string | undefined {
  for (const name of names) {
    for (const key in attributes) if (key.toLowerCase() === name && attributes[key]?.trim()) return attributes[key];
  }
  return undefined;
}
