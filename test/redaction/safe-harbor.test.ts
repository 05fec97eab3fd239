import { expect, it } from "vitest";
import { countRedactions } from "../../src/lib/redaction/counts.ts";
import { randomCodes } from "../../src/lib/redaction/random-codes.ts";
import { checkSafeHarbor } from "../../src/lib/redaction/safe-harbor.ts";
import { marked, redact } from "./support.ts";

const OPTIONS = { style: "placeholder", safeHarbor: true, thisYear: 2026 };
const one = (source) => redact([marked(source)], OPTIONS)[0];

it.each([
  ["{NAME|Orla Voss}, {DATE|03/14/2015}, {DATE|Mar '16}, {DATE|2017-03-14T09:30}", "[NAME], 2015, 2016, 2017"],
  ["{DATE|3/14/15} and {DATE|14 de marzo de 2016}", "2015 and 2016"],
  ["{DATE|03/15}; {DATE|March 15}; {DATE|Christmas}", "[DATE]; [DATE]; [DATE]"],
  ["DOB {DATE|03/14/1936}, wife {DATE|03/15/1937}", "DOB [DATE], wife 1937"],
  ["DOB {DATE|3/14/21}, seen {DATE|3/20/15}", "DOB [DATE], seen 2015"],
  ["wed {DATE|3/14/48}, seen {DATE|3/20/15}", "wed [DATE], seen 2015"],
  ["{AGE|93}, {AGE|104 years}, {AGE|89}; {AGE|ninety-one}", "90+, 90+ years, 89; [AGE]"],
])("leaves of %s only what the rule allows", (source, expected) => expect(one(source).text).toBe(expected));

it.each([
  ["born in 1931, retired in 1996", "born in [DATE], retired in 1996"],
  ["born in the 1920s; b. '31", "born in the [DATE]; b. [DATE]"],
  ["A 92-year-old, 101yo, 95 y/o", "A 90+-year-old, 90+yo, 90+ y/o"],
  ["Age: 94. Her 100th birthday.", "Age: 90+. Her [AGE] birthday."],
  ["Ninety-two years old, in his late 90s", "[AGE] years old, in his late [AGE]"],
  ["seen 3/14/2019, 04/2018 and on June 3", "seen 2019, 2018 and on [DATE]"],
])("finds what a model missed in %s", (source, expected) => expect(one(source).text).toBe(expected));

it.each([
  "HR 92, BP 120/80, sat 95%, sats in the 90s, T 98.6, pain 3/10, strength 4/5",
  "1900 mg given at 1930 and 1845 hrs; she may walk; 67-year-old, since 2019",
])("leaves %s", (text) => expect(one(text).text).toBe(text));

it.each([
  [{ style: "surrogate" }, /Shifted dates/],
  [{ style: "mask" }, /length/],
  [{ hasKey: true }, /key/],
  [{ keepIds: true }, /file names/],
  [{ otherMentions: false }, /Other mentions/],
  [{ labelMap: [["NAME", null]] }, /dropped/],
  [{ labelMap: [["*", null]] }, /dropped/],
])("refuses %j", (choices, message) => {
  expect(() => checkSafeHarbor({ ...OPTIONS, ...choices })).toThrow(message);
  expect(() => checkSafeHarbor(choices)).not.toThrow();
});

it("draws codes that last for one run", () => {
  const [first, second] = [randomCodes(), randomCodes()];
  expect(first("a")).toBe(first("a"));
  expect(new Set([first("a"), first("b"), second("a")]).size).toBe(3);
});

it("counts the same a part at a time", () => {
  const documents = ["{NAME|Voss} {DATE|3/14/2015}", "{PATIENT|Orla}, {DATE|June}, {AGE|40}"].map(one);
  const kinds = { name: { placeholder: 2 }, date: { generalised: 1, placeholder: 1 }, age: { kept: 1 } };
  expect(countRedactions(documents)).toEqual({ documents: 2, kinds });
  const first = countRedactions(documents.slice(0, 1));
  expect(countRedactions(documents.slice(1), undefined, first)).toEqual({ documents: 2, kinds });
});
