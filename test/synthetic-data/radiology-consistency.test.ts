import { expect, test } from "vitest";
import { distinct, groupBy } from "../../src/lib/core/collections.ts";
import {
  ageOn,
  calendarOf,
  FULL_DATE_FORMATS,
  formatDate,
  MONTHS,
  YEARLESS_FORMATS,
} from "../../synthetic-data/identity/dates.ts";
import { rewrite, unmark } from "../../synthetic-data/markup.ts";
import { draftReports, EXAMS } from "../../synthetic-data/radiology/cohort.ts";
import { REPORT_COUNTS } from "../../synthetic-data/radiology/index.ts";

// These read the finished text and hold it against the patient's record and other reports.

const drafts = draftReports(7, "labelled", REPORT_COUNTS).map((draft) => ({
  ...draft,
  // Identifiers are left out, since a name may be any word.
  words: unmark(
    rewrite(
      draft.marked,
      (text) => text,
      () => "#",
    ),
  )
    .text.replace(/\s+/g, " ")
    .toLowerCase(),
}));
const charts = [...groupBy(drafts, ({ patient }) => patient).values()];
const expectNone = (faulty) => expect(faulty.slice(0, 1).map(({ marked }) => unmark(marked).text)).toEqual([]);
const saying = (pattern) => {
  const found = drafts.filter(({ words }) => pattern.test(words));
  expect(found.length, String(pattern)).toBeGreaterThan(5);
  return found;
};

test("every kind of exam occurs, between 2010 and 2018", () => {
  expect(distinct(drafts.map(({ exam }) => exam))).toHaveLength(Object.values(EXAMS).flat().length);
  expect(distinct(drafts.map(({ day }) => calendarOf(day).year)).sort()).toEqual([
    2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018,
  ]);
});

test("ages, anatomy and titles suit the patient", () => {
  const age = /(\d+)(?:-year-old| y\/o| yo | year old)/;
  expectNone(saying(age).filter(({ words, patient, day }) => Number(age.exec(words)[1]) !== ageOn(patient.birth, day)));
  expectNone(
    saying(/\b(uterus|ovar|hysterectomy|adnex|mammog|ms\.|woman|female)/).filter(
      ({ patient }) => patient.person.sex !== "female",
    ),
  );
  expectNone(
    saying(/\b(prostat|testi[sc]|scrot|mr\. #|man\b|male\b)/).filter(({ patient }) => patient.person.sex !== "male"),
  );
});

test("the cancer stays in its lobe, and its effusion on its side", () => {
  const tumour = /((?:right|left) (?:upper|middle|lower) lobe) (?:mass|nodule|primary|neoplasm|adenocarcinoma|tumor)/;
  expectNone(saying(tumour).filter(({ words, patient }) => tumour.exec(words)[1] !== patient.lobe));
  const effusion = /(?:small|moderate|large) (right|left)(?:-sided)? (?:pleural )?effusion/;
  expectNone(
    saying(effusion).filter(
      ({ words, patient, day }) => effusion.exec(words)[1] !== patient.side || day < patient.onset.pleura,
    ),
  );
});

test("comparisons cite the day of an earlier report, or an outside study", () => {
  let cited = 0;
  for (const chart of charts) {
    for (const { marked, day, patient, type } of chart) {
      const section = /^(?:Comparisons?|Prior Studies):[\s\S]*?(?=\n[A-Z][A-Za-z ]+:)/im.exec(marked)?.[0] ?? "";
      const days = chart.map((other) => other.day).filter((other) => other < day);
      const written = [...days, patient.outsideScan ?? [], type === "MA" ? (patient.outsideMammogram ?? []) : []]
        .flat()
        .flatMap((other) => [...FULL_DATE_FORMATS, ...YEARLESS_FORMATS].map((format) => formatDate(other, format)));
      const { text, spans } = unmark(section);
      for (const { start, end } of spans.filter(({ label }) => label === "DATE")) {
        const date = text.slice(start, end).replace(/\s/g, " ");
        const word = /[A-Z][a-z]{3,}/.exec(date)?.[0];
        const mistyped = word && !MONTHS.includes(word);
        if (mistyped) continue;
        expect(written, text).toContain(date);
        cited++;
      }
    }
  }
  expect(cited).toBeGreaterThan(5000);
});

test("a tumour's previous size is the one that the previous CT gave", () => {
  const SIZE = String.raw`([\d.]+) ?x ?[\d.]+ (cm|mm)`;
  const millimetres = (match) => Math.round(Number(match[1]) * (match[2] === "cm" ? 10 : 1));
  let checked = 0;
  for (const chart of charts) {
    const scans = chart.filter(({ type, words }) => type === "CT" && new RegExp(SIZE).test(words));
    for (const [index, { words }] of scans.entries()) {
      const previous = new RegExp(`(?:previously|from) ${SIZE}`).exec(words);
      if (!index || !previous) continue;
      expect(millimetres(previous), words).toBe(millimetres(new RegExp(SIZE).exec(scans[index - 1].words)));
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(300);
});

test.each([
  [/chest port\b(?! placement)|port-a-cath/, /port placement|port insertion/],
  [/pleurx catheter (is|lies)|pleural catheter (is|lies)/, /pleural catheter placement|pleurx catheter insertion/],
  [/picc (line )?(terminates|ends)/, /picc placement|peripherally inserted/],
])("%s is seen only after its placement", (device, placement) => {
  const seen = saying(device).filter(({ type }) => type !== "IR");
  expectNone(
    seen.filter(
      ({ patient, day }) =>
        !drafts.some((other) => other.patient === patient && other.day < day && placement.test(other.words)),
    ),
  );
});

test.each([
  [/(small|moderate|large) (right|left)(-sided)? (pleural )?effusion/, /\bno (pleural |sizable )?effusion/],
  [
    /(hepatic|liver) lesions?,? (the largest|is in)/,
    /no (focal|suspicious) (hepatic|liver) (lesion|mass)|liver is (normal|unremarkable)/,
  ],
  [/filling defects/, /negative for pe\b|no pulmonary embol/],
  [
    /(lytic|destructive) lesion (in|of|involving) the [^.]* measures/,
    /no (suspicious|aggressive|destructive) (osseous|bone) lesion/,
  ],
  [
    /lesion is \w+ in the|there is (surrounding|associated|perilesional) vasogenic/,
    /no (evidence of )?(intracranial|brain|cerebral) metasta/,
  ],
  [/cholecystectomy|absent gallbladder/, /murphy sign|gallbladder is/],
])("no report with %s also says %s", (finding, denial) => {
  saying(denial);
  expectNone(saying(finding).filter(({ words }) => denial.test(words)));
});
