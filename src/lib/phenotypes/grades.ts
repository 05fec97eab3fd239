import { IN_SITU } from "./histology.ts";
import { gradeOf } from "./normalise.ts";
import type { FieldReading, TaggedNote } from "./note.ts";

const NUMERAL = String.raw`(?:[1-3]|[Il]{1,3})(?![a-z\d]|\.\d)`;
const NUMBERED = String.raw`(?:\bgrad(?:e|ing)(?: *\([^()\n]{1,20}\))?[ :=-]*|\bnottingham +|\b(?:NH)?G ?)(${NUMERAL})`;
const WORDED = String.raw`\b((?:well|moderately|poorly)[ -]+differentiated|(?:low|intermediate|high)[ -]+(?:nuclear +)?grade)`;
const SCORE = String.raw`\b(?:nottingham|richardson|total)(?: +histologic)? +score[ :=-]*(?:of +)?([3-9])\b(?! *(?:/|(?:out +)?of) *3)`;
const GRADE = new RegExp(`${NUMBERED}|${WORDED}|${SCORE}`, "gi");
const RANGE = new RegExp(`^ *(?:-|to|or) *${NUMERAL}`, "i");

export function readGrades(note: TaggedNote): FieldReading[] {
  return note.marked("grade", GRADE).flatMap(({ start, end, groups: [whole, numeral, worded, score] }) => {
    const [before, after] = [note.before(start), note.after(end)];
    const value = score ? String(1 + Number(+score > 5) + Number(+score > 7)) : gradeOf(numeral ?? worded);
    if (!value || RANGE.test(after) || /(?:\bto|mitotic|architectural) +$/i.test(before)) return [];
    const subject = before.match(/invasive|infiltrating|in[ -]*situ|[dl]cis|intraductal/gi)?.at(-1);
    const isNuclear = /nuclear(?: +grade)?\W*$/i.test(before) || /nuclear/i.test(whole);
    const isNottingham = /(?:nottingham|sbr|elston|richardson|histologic|overall)\W*(?:\w+\W+)?$/i.test(before);
    const isInSitu =
      isNuclear || (!isNottingham && IN_SITU.test(subject ?? after.slice(0, 30).split(/invasive|,/i)[0]));
    const doubt = numeral ? 0 : score ? 1 : 2;
    return { field: "grade", value, start, end, doubt, of: isInSitu ? "in situ" : undefined };
  });
}
