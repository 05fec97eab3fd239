// Counts of positive lymph nodes. No label of Zhou's marks them, so they are read from the text.
import type { FieldReading, TaggedNote } from "./note.ts";

const ONES =
  "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = ["twenty", "thirty", "forty", "fifty"];
const COUNT = String.raw`\b(?:(?:${TENS.join("|")})(?:[ -](?:${ONES.slice(1, 10).join("|")}))?|${ONES.join("|")}|single|\d\d?)\b`;

function countOf(words: string): number {
  const one = (word: string): number =>
    TENS.includes(word)
      ? 20 + 10 * TENS.indexOf(word)
      : word === "single"
        ? 1
        : Math.max(ONES.indexOf(word), Number(word) || 0);
  return words
    .toLowerCase()
    .split(/[ -]/)
    .reduce((total, word) => total + one(word), 0);
}

const TOTAL =
  /\b(?:(?:nodes|number) +(?:positive|involved|with +(?:macro|(micro))?metasta[a-z]+)|(?:positive|involved) +(?:lymph +)?nodes)(?: *\([^()\n]{1,50}\))? *: *(\d\d?|o|none)\b(?![.,]\d| *[cm]m)/gi;
const FRACTION = new RegExp(
  String.raw`(?<![#/.]|(?:grade|score|page|level|no\.?) *)(${COUNT})(?: *\(\d+\))?[ (]*(?:/|(?:out +)?of(?: +the| +a total(?: of)?)?) *(${COUNT})(?![/.]\d|\)? *[cm]m)`,
  "gi",
);
const COUNTED = new RegExp(
  String.raw`(?<![#.]|(?:level|part|no\.?) *)(${COUNT})\)?(?: +(?:\(\d+\)|[a-z-]+)){0,4}? +nodes?\b`,
  "gi",
);
const PIECES = "(?:slides?|blocks?|cassettes?|cores?|sections?|slices?|margins?|fragments?|fields?|foci|quadrants?)";
/** Counts of other things, as in "4 of 9 slides" and "blocks involved: 4/9". */
const OF_PIECES = new RegExp(
  String.raw`(?:${COUNT}[ ()]*(?:(?:/|(?:out +)?of(?: +the)?)[ (]*)?){1,4}(?:(?!nodes?\b|(?:and|with|on|in|by|at)\b)[a-z&]+ +){0,2}${PIECES}\b(?! *:)` +
    String.raw`|\b${PIECES}(?: +(?:involved|positive|with +\w+))? *: *${COUNT} *(?:/|(?:out +)?of) *${COUNT}(?!.{0,20}node)`,
  "gi",
);
const SUM = new RegExp(
  String.raw`(?<!\bof +a +)\b(?:total(?: +of|l?ing|(?: +[a-z]+){0,4} *:)|in +(?:total|all),?|altogether,?)[ (]*${COUNT} *(?:/|(?:out +)?of|positive)`,
  "i",
);
const NODES = /\bnodes?\b|\bs?lns?\b|\blymph\b(?![ -]*vas)|\blevel +(?:I+|[1-3]) *:/i;
const CANCER = "(?:(?:micro)?metasta[a-z]+|tumou?r|carcinoma|malignancy|neoplasm|cancer)";
const NEGATIVE = new RegExp(
  String.raw`\b(?:(?:negative +for|free +of|no|without)(?: +[a-z]+){0,4}? +${CANCER}(?: +${CANCER})?|${CANCER}[ -]free|negative|benign|reactive|uninvolved|not involved)\b`,
  "gi",
);
const POSITIVE = /metasta|positive|involv|(?:with|contain\w*) +(?:\w+ +)?carcinoma/i;
const METASTASIS =
  /metastatic +(?:\w+ +){0,2}\w*(?:carcinoma|cancer|tumou?r)|positive +for +(?:carcinoma|tumou?r|malig)|metastas[ei]s +(?:to|in)\b|with +(?:micro|macro)?metastas[ei]s(?! *[:(])/i;
/** They do not make a node positive. */
const ISOLATED_CELLS = /isolated +(?:[\w-]+ +){1,2}cells|\bitcs?\b|\(i\+\)/i;
/** They may be isolated cells or a micrometastasis, which only their size and number would tell. */
const FEW_CELLS = new RegExp(
  String.raw`(?<!\b(?:no|negative +for|without)\b[^,;]{0,40})(?:keratin[ -]+positive +(?:\w+ +)?cells(?![a-z ]{0,15}:)` +
    String.raw`|clusters +(?:and|or) +single|\b(?:single|rare|scattered|individual) +(?:\w+ +)?(?:cells|clusters)` +
    String.raw`|\bonly +(?:\w+ +)?(?:on|by|with) +(?:\w+ +){0,2}(?:immuno|ihc|\w*keratin)|(?:immuno\w+|ihc|keratin)(?: +stain\w*)? +only)`,
  "i",
);
const SIZED = /m[ai]crometasta/i;
const NONE_LISTED = /: *(?:0|o|none|absent|not identified)\W*$/i;

/** A metastasis in a number of nodes that is not given. */
export const UNCOUNTED = "some";

/** What a sentence reports of nodes, if it reports on them at all. */
function readingOf(words: string, preceding: string): Pick<FieldReading, "value" | "of"> | undefined {
  const isOfNodes = NODES.test(words);
  if (!isOfNodes && !NODES.test(preceding) && !METASTASIS.test(words)) return undefined;
  const sentence = words.replace(OF_PIECES, "");
  const asserted = sentence.replace(NEGATIVE, "");
  if (ISOLATED_CELLS.test(asserted)) {
    if (NONE_LISTED.test(sentence)) return isOfNodes ? { value: "0" } : undefined;
    return { value: isOfNodes && !METASTASIS.test(asserted) ? "0" : UNCOUNTED, of: "isolated cells" };
  }
  if (isOfNodes && FEW_CELLS.test(sentence) && !SIZED.test(asserted)) return { value: UNCOUNTED, of: "isolated cells" };
  const value = positiveNodes(sentence, preceding);
  return value ? { value, of: SUM.test(sentence) ? "sum" : undefined } : undefined;
}

/** "Two of eleven (2/11)" is one count, even where OCR has spoilt a word of it. */
function fractionsIn(sentence: string): RegExpExecArray[] {
  return [...sentence.matchAll(FRACTION)].filter((match, i, all) => {
    const next = all[i + 1];
    const isRepeated = next && /^\S* *\($/.test(sentence.slice(match.index + match[0].length, next.index));
    return !isRepeated || countOf(match[1]) !== countOf(next[1]);
  });
}

function positiveNodes(sentence: string, preceding: string): string | undefined {
  const asserted = sentence.replace(NEGATIVE, "");
  const [isNegative, isPositive] = [asserted !== sentence, POSITIVE.test(asserted)];
  const isOfNodes = NODES.test(sentence);
  const fractions = new Map(
    (isOfNodes || ((isNegative || isPositive) && NODES.test(preceding)) ? fractionsIn(sentence) : [])
      .map(([, some, all]) => [countOf(some), countOf(all)])
      .filter(([some, all]) => all && some <= all)
      .map(([some, all]) => [`${some}/${all}`, some]),
  );
  const sum = [...fractions.values()].reduce((total, some) => total + some, 0);
  if (fractions.size && (!sum || isPositive || (!isNegative && /\d\/\d/.test(sentence)))) return String(sum);
  if (isOfNodes && isNegative && !isPositive) return "0";
  const counted = [...asserted.matchAll(COUNTED)];
  if (isPositive && !isNegative && counted.length === 1) return String(countOf(counted[0][1]));
  return METASTASIS.test(asserted) ? UNCOUNTED : undefined;
}

export function readNodes(note: TaggedNote): FieldReading[] {
  const totals = note.matches(TOTAL).map(({ start, end, groups: [, micro, count] }): FieldReading => {
    return { field: "nodes", value: String(countOf(count)), start, end, of: micro ? "micrometastases" : "total" };
  });
  const counts = note.matches(/[^\n]{1,400}/g).flatMap(({ start, end, groups: [sentence] }): FieldReading | [] => {
    const reading = readingOf(sentence, note.text.slice(Math.max(0, start - 120), start));
    return reading ? { field: "nodes", ...reading, start, end } : [];
  });
  return [...totals, ...counts].filter(({ start }) => !["gross", "aside"].includes(note.sectionAt(start).kind));
}
