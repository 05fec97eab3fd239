import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import {
  type Columns,
  cellsOf,
  columnsOf,
  DOCUMENT_MARK,
  fitted,
  isHeading,
  isPlainTag,
  UNLABELLED_MARK,
} from "./conll-columns.ts";
import { type Format, linesOf, type Reading, type ReadOptions, type TextFile } from "./format.ts";
import { chooseTagColumn } from "./tag-columns.ts";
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

function tokenOf(content: string, given: string[], columns: Columns, line: number): TaggedToken | undefined {
  const { count, word, tag, tabs, tagColumns } = columns;
  const cells = tabs ? given : fitted(given, { count, word, tag: Math.max(tag, tagColumns.at(-1)?.column ?? 0) });
  if (cells.length === count) return cells[tag] ? { word: cells[word], tag: cells[tag], line } : undefined;
  if (cells.length > count && isPlainTag(cells[tag])) return { word: cells[word], tag: cells[tag], line };
  // Rows typed by hand mix tabs with spaces, lack a middle column, or have a space within the token.
  const loose = cellsOf(content, false);
  const last = loose[loose.length - 1];
  if (tag !== count - 1 || loose.length <= word + 1 || !isPlainTag(last)) return undefined;
  return { word: fitted(loose, columns)[word], tag: last, line };
}

/** A line of plain CoNLL, with its number in the file. */
export type NumberedLine = [content: string, line: number];

function readBlocks(
  lines: Iterable<NumberedLine>,
  file: string,
  columns: Columns,
  warnings: Warnings,
  tagNames?: string[],
): { blocks: Block[]; marked: boolean } {
  const blocks: Block[] = [{ sentences: [] }];
  let sentence: TaggedToken[] | undefined;
  let isFirstRow = true;
  let marked = false;
  for (const [raw, line] of lines) {
    const content = raw.trim();
    const block = blocks[blocks.length - 1];
    const mark = NEW_DOCUMENT.exec(content);
    if (mark || DOCUMENT_MARK.test(content)) {
      // Label Studio puts one mark above a whole project. Ours, with a tab, may open a file's only document.
      marked ||= Boolean(mark) || !isFirstRow || /^-DOCSTART-\t[O_]$/.test(content);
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
    const place = { file, line };
    const token = tokenOf(content, cells, columns, line);
    if (token && columns.tags === "numbers") token.tag = tagNamed(token.tag, tagNames, place);
    const isOdd = token !== undefined && columns.tags === "prefixed" && !isPlainTag(token.tag) && !block.unlabelled;
    const isTitle = isOdd && blocks.length === 1 && block.sentences.length === 0 && token.tag.length > 1;
    if (!token?.word || isTitle) {
      const remedy = `Give it ${columns.count} columns like the others, with the tag in column ${columns.tag + 1}.`;
      warnings.add("bad-line", `The row ${excerpt(content)} was skipped. ${remedy}`, place);
      continue;
    }
    if (!columns.tabs && cells.length < columns.count) {
      const message = `This row has fewer than the ${columns.count} cells of most. If those hold spaces within a token, part the columns with tabs.`;
      warnings.once("short-row", message, place);
    }
    if (isOdd) {
      const reading = /^[o0_-]$/.test(token.tag) ? "O" : "a label";
      const message = `The tag ${excerpt(token.tag)} was read as ${reading}. Write O, B-LABEL or I-LABEL.`;
      warnings.add("odd-tag", message, place);
    }
    if (!sentence) {
      sentence = [];
      block.sentences.push(sentence);
    }
    sentence.push(token);
  }
  return { blocks: blocks.filter(({ sentences }) => sentences.length > 0), marked };
}

export function readConll(
  lines: Iterable<NumberedLine>,
  file: string,
  columns: Columns,
  warnings: Warnings,
  options: ReadOptions,
): Reading {
  const { blocks, marked } = readBlocks(lines, file, columns, warnings, options.tagNames);
  const sentences = blocks.flatMap((block) => block.sentences);
  if (!marked && sentences.length > 1) {
    const message = `No marks part the documents, so each of the ${counted(sentences.length, "sentence")} is a document. Put a "# newdoc" line before each document to keep its sentences together.`;
    warnings.add("no-document-marks", message, { file });
  }
  const groups = marked ? blocks : sentences.map((sentence): Block => ({ sentences: [sentence] }));
  const documents = groups.map(({ id, unlabelled, sentences }) => ({
    id,
    unlabelled: unlabelled && sentences.flat().every(({ tag }) => tag === "_"),
    line: sentences[0][0].line,
    ...joinTagged(sentences, options),
  }));
  return { dialect: `conll-${schemeOf(sentences)}`, unit: "UTF-16 units", documents };
}

export function* numberedLines({ text }: TextFile): Iterable<NumberedLine> {
  for (const [index, content] of linesOf(text).entries()) yield [content, index + 1];
}

export const conll: Format = {
  name: "conll",

  recognises: (file) => columnsOf(file) !== undefined,

  read(file, warnings, options) {
    const { path } = file;
    const columns = columnsOf(file);
    if (!columns) throw new InputError("This is not CoNLL.", "Write a token and its tag on each line.", { file: path });
    const tag = chooseTagColumn(columns, options, path, warnings);
    return readConll(numberedLines(file), path, { ...columns, tag }, warnings, options);
  },
};
