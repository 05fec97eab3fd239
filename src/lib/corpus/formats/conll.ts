import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import {
  type Columns,
  cellsOf,
  columnsOf,
  DOCUMENT_MARK,
  isHeading,
  isPlainTag,
  UNLABELLED_MARK,
} from "./conll-columns.ts";
import { type Format, linesOf, type TextFile } from "./format.ts";
import { joinTagged, schemeOf, type TaggedToken, tagNamed } from "./tagged.ts";

const NEW_DOCUMENT = /^#\s*(?:newdoc(?:\s+id)?|doc(?:ument)?[ _]?id)\b\s*(?:[=:]\s*(.*))?$/i;

interface Block {
  id?: string;
  unlabelled?: boolean;
  sentences: TaggedToken[][];
}

/** A line that starts with "#" is a token only when it has the shape of the other rows. */
function isComment(content: string, cells: string[], columns: Columns): boolean {
  if (!content.startsWith("#")) return false;
  if (columns.word !== 0 || cells.length !== columns.count) return true;
  const tag = cells[columns.tag];
  if (columns.tabs || isPlainTag(tag)) return false;
  return columns.tags === "prefixed" || !/^\p{Lu}[\p{Lu}\d_-]*$/u.test(tag);
}

function tokenOf(content: string, cells: string[], columns: Columns, line: number): TaggedToken | undefined {
  const { count, word, tag } = columns;
  if (cells.length === count) return cells[tag] ? { word: cells[word], tag: cells[tag], line } : undefined;
  if (cells.length > count && isPlainTag(cells[tag])) return { word: cells[word], tag: cells[tag], line };
  // Rows typed by hand mix tabs with spaces, lack a middle column, or have a space within the token.
  const loose = cellsOf(content, false);
  const last = loose[loose.length - 1];
  if (tag !== count - 1 || loose.length <= word + 1 || !isPlainTag(last)) return undefined;
  return { word: count === 2 ? loose.slice(0, -1).join(" ") : loose[word], tag: last, line };
}

function readBlocks(
  file: TextFile,
  columns: Columns,
  warnings: Warnings,
  tagNames?: string[],
): { blocks: Block[]; marked: boolean } {
  const blocks: Block[] = [{ sentences: [] }];
  let sentence: TaggedToken[] | undefined;
  let isFirstRow = true;
  for (const [index, raw] of linesOf(file.text).entries()) {
    const content = raw.trim();
    const block = blocks[blocks.length - 1];
    const mark = NEW_DOCUMENT.exec(content);
    if (mark || DOCUMENT_MARK.test(content)) {
      const id = mark?.[1] || (block.sentences.length === 0 ? block.id : undefined);
      blocks.push({ id, unlabelled: content === UNLABELLED_MARK, sentences: [] });
    }
    if (content === "" || block !== blocks[blocks.length - 1]) {
      sentence = undefined;
      continue;
    }
    const cells = cellsOf(raw, columns.tabs);
    if (isComment(content, cells, columns)) continue;
    const skipsHeading = isFirstRow && isHeading(cells) && !cells.some(isPlainTag);
    isFirstRow = false;
    if (skipsHeading) continue;
    const place = { file: file.path, line: index + 1 };
    const token = tokenOf(content, cells, columns, place.line);
    if (token && columns.tags === "numbers") token.tag = tagNamed(token.tag, tagNames, place);
    const isOdd = token !== undefined && columns.tags === "prefixed" && !isPlainTag(token.tag) && !block.unlabelled;
    const isTitle = isOdd && blocks.length === 1 && block.sentences.length === 0 && token.tag.length > 1;
    if (!token?.word || isTitle) {
      const remedy = `Give it ${columns.count} columns like the others, with the tag in column ${columns.tag + 1}.`;
      warnings.add("bad-line", `The row ${excerpt(content)} was skipped. ${remedy}`, place);
      continue;
    }
    if (isOdd) {
      const reading = /^[o0_-]$/.test(token.tag) ? "O" : "a label";
      warnings.add(
        "odd-tag",
        `The tag ${excerpt(token.tag)} was read as ${reading}. Write O, B-LABEL or I-LABEL.`,
        place,
      );
    }
    if (!sentence) {
      sentence = [];
      block.sentences.push(sentence);
    }
    sentence.push(token);
  }
  return { blocks: blocks.filter(({ sentences }) => sentences.length > 0), marked: blocks.length > 1 };
}

export const conll: Format = {
  name: "conll",

  recognises: (file) => columnsOf(file) !== undefined,

  read(file, warnings, options) {
    const place = { file: file.path };
    const columns = columnsOf(file);
    if (!columns) throw new InputError("This is not CoNLL.", "Write a token and its tag on each line.", place);
    if (columns.rival !== undefined) {
      const message = `Columns ${columns.rival + 1} and ${columns.tag + 1} both hold tags, and the later was read. Remove it to read the other.`;
      warnings.add("several-tag-columns", message, place);
    }
    const { blocks, marked } = readBlocks(file, columns, warnings, options.tagNames);
    const sentences = blocks.flatMap((block) => block.sentences);
    if (!marked && sentences.length > 1) {
      const message = `There are no document marks, so each of the ${counted(sentences.length, "sentence")} is a document. Put a -DOCSTART- line before each document to keep its sentences together.`;
      warnings.add("no-document-marks", message, place);
    }
    const groups = marked ? blocks : sentences.map((sentence): Block => ({ sentences: [sentence] }));
    const documents = groups.map(({ id, unlabelled, sentences }) => ({
      id,
      unlabelled: unlabelled && sentences.flat().every(({ tag }) => tag === "_"),
      line: sentences[0][0].line,
      ...joinTagged(sentences, options),
    }));
    return { dialect: `conll-${schemeOf(sentences)}`, unit: "UTF-16 units", documents };
  },
};
