import { type NumberedLine, numberedLines, readConll } from "./conll.ts";
import { TOKEN_AND_TAG } from "./conll-columns.ts";
import { type Format, headOf, linesOf, type TextFile } from "./format.ts";

/** A word, perhaps its part of speech, and its tag. */
const TOKEN = /^(\S+?)(?:\|[^|\s]+)?\|(O|[BIESLU]-[^|\s]+)$/;

const tokensIn = (content: string): string[] => content.match(/\S+/g) ?? [];

function* plainLines(file: TextFile): Iterable<NumberedLine> {
  for (const [content, line] of numberedLines(file)) {
    if (/^\s*(?:#\s|-DOCSTART-)/.test(content)) yield [content, line];
    else for (const token of tokensIn(content)) yield [token.replace(TOKEN, "$1\t$2"), line];
    yield ["", line];
  }
}

/** A sentence on each line, as in "Maren|B-PER left|O". */
export const spacyIob: Format = {
  name: "spacy-iob",

  recognises(file) {
    const head = headOf(file);
    if (!/\|(?:O|[BIESLU]-\S+) +\S+\|/.test(head)) return false;
    const tokens = linesOf(head).flatMap((content) => (content.startsWith("# ") ? [] : tokensIn(content)));
    return tokens.filter((token) => TOKEN.test(token)).length >= 0.6 * tokens.length;
  },

  read: (file, warnings, options) => ({
    ...readConll(plainLines(file), file.path, TOKEN_AND_TAG, warnings, options),
    dialect: undefined,
  }),
};
