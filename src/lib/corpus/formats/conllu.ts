import { type NumberedLine, numberedLines, readConll } from "./conll.ts";
import { columnsOf, TOKEN_AND_TAG } from "./conll-columns.ts";
import { type Format, headOf, type TextFile } from "./format.ts";

const FIRST_ROW = /^[ \t]*1\t(?:[^\t\r\n]+\t){8}[^\t\r\n]+\t*$/m;
/** An item of the last column, such as "name=B-PER". */
const ENTITY = /[\t|](?:name|NE|NER|[\w.]+(?==[BIESLU]-))=([^|\t\r\n]+)[^\t\r\n]*\t*$/im;

function* plainLines(file: TextFile): Iterable<NumberedLine> {
  for (const [content, line] of numberedLines(file)) {
    const [id, form, ...rest] = content.trim().split("\t");
    if (rest.length !== 8) yield [content, line];
    // A range of numbers repeats the words beneath it, and a decimal is a word that is not there.
    else if (/^\d+$/.test(id)) yield [`${form}\t${ENTITY.exec(`\t${rest[7]}`)?.[1] ?? "O"}`, line];
  }
}

/** Universal Dependencies' ten columns, with entities among the items of the last. */
export const conllu: Format = {
  name: "conllu",

  recognises: (file) => FIRST_ROW.test(headOf(file)) && (ENTITY.test(file.text) || columnsOf(file) === undefined),

  read(file, warnings, options) {
    const reading = readConll(plainLines(file), file.path, TOKEN_AND_TAG, warnings, options);
    return { ...reading, dialect: undefined, unlabelled: !ENTITY.test(file.text) };
  },
};
