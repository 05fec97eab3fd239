import { isInputError } from "../../core/errors.ts";
import { documentId } from "../paths.ts";
import type { Warnings } from "../warnings.ts";
import type { Format, RawDocument, RawSpan, TextFile } from "./format.ts";
import { looksLikeJson } from "./json.ts";
import { parseLoosely } from "./loose-tags.ts";
import { otherKindOf } from "./plain-text.ts";
import { detailsOf } from "./records.ts";
import { attribute, childrenOf, childText, parseXml, rootName, type XmlElement } from "./xml.ts";

/** Tags of layout, from HTML and the like. */
const LAYOUT =
  /^(?:[abipsu]|br|hr|h\d|em|strong|su[bp]|span|div|font|pre|[ou]l|li|t[dhr]|table|t?body|t?head|html|script|style|para|paragraph|section|sent|sentence|line)$/i;
const NOTE = /^(?:doc|document|note|record|report|text)$/i;
/** Markup languages that mix text and tags too. */
const OTHER_LANGUAGE = /^(?:html|svg|article|book|TEI|ClinicalDocument|PubmedArticleSet|.*:.*)$/i;
/** Tags around more than this, as a rule, mark sections. */
const LONGEST_USUAL = 150;
const ESCAPES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

interface Tree {
  root: XmlElement;
  /** Set where references such as "&amp;" are still in the text. */
  isEscaped?: true;
}

function hasOwnText({ content }: XmlElement): boolean {
  return content.some((each) => typeof each === "string" && each.trim() !== "");
}

/** XML where one element holds it all, and else a note with tags in it. */
function treeOf(file: TextFile, warnings?: Warnings): Tree {
  const name = rootName(file);
  const isDeclared = /^\s*<(?:\?xml|!DOCTYPE)/i.test(file.text);
  if (!isDeclared) {
    const note = parseLoosely(file, (tag) => !LAYOUT.test(tag) || tag === name);
    const [first, ...others] = childrenOf(note);
    const isWrapped = first && others.length === 0 && !hasOwnText(note) && name !== undefined;
    const isCutShort = name !== undefined && first?.name !== name && /\.xml$/i.test(file.path);
    if (!isWrapped && !isCutShort) return { root: parseLoosely(file, (tag) => !LAYOUT.test(tag), warnings) };
  }
  try {
    return { root: parseXml(file, warnings) };
  } catch (error) {
    // SGML, and the i2b2 2006 training set, are complete without being well formed.
    const isComplete = file.text.trimEnd().endsWith(`</${name}>`) && !/<!(?:ENTITY|\[CDATA)/.test(file.text);
    const [root] = isInputError(error) && isComplete ? childrenOf(parseLoosely(file, () => true, warnings)) : [];
    if (root?.name !== name || !root) throw error;
    const message = "This is not well-formed XML, so only tags that open and close were read as tags.";
    warnings?.add("bad-xml", message, { file: file.path });
    return { root, isEscaped: true };
  }
}

interface Note {
  body: XmlElement;
  /** The element that describes it, which may be the body itself. */
  record: XmlElement;
}

/** The elements that each hold a note. */
function notesIn(parent: XmlElement): Note[] {
  if (hasOwnText(parent) && (parent.name === "" || childrenOf(parent, "text").length === 0)) {
    return [{ body: parent, record: parent }];
  }
  const texts = childrenOf(parent, "text");
  if (texts.length > 0) return texts.map((body) => ({ body, record: texts.length === 1 ? parent : body }));
  const children = childrenOf(parent);
  if (children.some(({ name }) => NOTE.test(name)))
    return children.filter(({ name }) => NOTE.test(name)).flatMap(notesIn);
  if (NOTE.test(parent.name)) return [{ body: parent, record: parent }];
  // Records of any name, so long as all have the same.
  return children.every(({ name }) => name === children[0].name) ? children.flatMap(notesIn) : [];
}

function flatten(body: XmlElement, isEscaped = false): { text: string; spans: RawSpan[] } {
  const spans: RawSpan[] = [];
  let text = "";
  const visit = (parent: XmlElement, isInProse: boolean): void => {
    const holdsProse = isInProse || hasOwnText(parent) || /^text$/i.test(parent.name);
    for (const each of parent.content) {
      if (typeof each === "string") {
        text += isEscaped ? each.replace(/&(\w+);/g, (whole, name: string) => ESCAPES.get(name) ?? whole) : each;
        continue;
      }
      const start = text.length;
      if (/^br$/i.test(each.name)) text += "\n";
      visit(each, holdsProse);
      const type = attribute(each, "type", "label", "category");
      if (text.length === start || LAYOUT.test(each.name) || !(holdsProse || type)) continue;
      spans.push({ label: type ?? each.name, fragments: [{ start, end: text.length }], line: each.line });
    }
  };
  visit(body, false);
  return { text, spans };
}

function documentsOf(file: TextFile, { root, isEscaped }: Tree, warnings: Warnings): RawDocument[] {
  const notes = notesIn(root);
  return notes.map(({ body, record }) => {
    const fields = [
      ...(record === body ? [] : childrenOf(record)).flatMap(({ name }, index) =>
        index < 50 && !NOTE.test(name) ? [[name, childText(record, name)?.trim()]] : [],
      ),
      ...Object.entries({ ...body.attributes, ...record.attributes }),
    ].map(([name = "", value]) => [name.toLowerCase().replace(/^doc(?:no|id)$/, "id"), value]);
    const details = detailsOf(Object.fromEntries(fields), file.path, record.line, warnings);
    const id = details.id ?? (notes.length === 1 ? documentId(file.path) : undefined);
    return { ...details, id, ...flatten(body, isEscaped) };
  });
}

/** Entities marked where they stand: `<NAME>Voss</NAME>` or `<PHI TYPE="NAME">Voss</PHI>`, as in i2b2 2006. */
export const inline: Format = {
  name: "inline",
  filePerDocument: true,

  recognises(file) {
    if (!file.text.includes("</") || looksLikeJson(file) || OTHER_LANGUAGE.test(rootName(file) ?? "")) return false;
    if (![undefined, "XML"].includes(otherKindOf(file)) && !/\.xml$/i.test(file.path)) return false;
    const { root } = treeOf(file);
    const notes = notesIn(root);
    const lengths = notes.flatMap(({ body }) =>
      flatten(body).spans.map(({ fragments: [{ start, end }] }) => end - start),
    );
    if (lengths.length > 0) return lengths.filter((length) => length <= LONGEST_USUAL).length >= lengths.length / 2;
    // Annotations by offset, in a style that no reader knows, must not be dropped in silence.
    if (/\s(?:start|begin|offset|spans?)\w*=["']\d|<(?:start|begin|offset|span)>\s*\d/i.test(file.text)) return false;
    return notes.length > 0 && notes.every(({ body }) => NOTE.test(body.name) && hasOwnText(body));
  },

  read(file, warnings) {
    const tree = treeOf(file, warnings);
    const dialect = childrenOf(tree.root).some(({ name }) => name === "RECORD") ? "i2b2-2006" : undefined;
    return { dialect, unit: "UTF-16 units", documents: documentsOf(file, tree, warnings) };
  },
};
