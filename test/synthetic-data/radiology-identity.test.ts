import { expect, test } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { ageOn, dayOf, FULL_DATE_FORMATS, formatDate, workingDay } from "../../synthetic-data/identity/dates.ts";
import { drawPerson, formatName } from "../../synthetic-data/identity/names.ts";
import { drawHospital, drawPlace } from "../../synthetic-data/identity/places.ts";

test("every full date format", () => {
  expect(FULL_DATE_FORMATS.map((format) => formatDate(dayOf(2012, 3, 2), format)).join(" | ")).toBe(
    "3/2/2012 | 03/02/2012 | 3/2/12 | March 2, 2012 | 03/02/12 | 2012-03-02 | Mar 2, 2012 | 03-02-2012 | 02-Mar-2012 | 2 March 2012 | March 2nd, 2012 | 3.2.12",
  );
});

test("ordinals", () => {
  const ordinals = [1, 3, 4, 11, 12, 13, 21, 22, 30].map((date) => formatDate(dayOf(2012, 5, date), "Dth"));
  expect(ordinals.join(" ")).toBe("1st 3rd 4th 11th 12th 13th 21st 22nd 30th");
});

test("ages turn on the birthday, and weekends move to Monday", () => {
  expect([1, 2].map((date) => ageOn(dayOf(1950, 3, 2), dayOf(2012, 3, date)))).toEqual([61, 62]);
  // 2 March 2012 was a Friday.
  expect([2, 3, 4, 5].map((date) => formatDate(workingDay(dayOf(2012, 3, date)), "D"))).toEqual(["2", "5", "5", "5"]);
});

test("name styles", () => {
  const person = { sex: "female", first: "Ana", middle: "", last: "Voss" };
  expect(formatName(person, "LAST, FIRST M")).toBe("VOSS, ANA");
  expect(formatName(person, "First M. Last")).toBe("Ana Voss");
  expect(formatName({ ...person, middle: "K" }, "First M. Last")).toBe("Ana K. Voss");
  expect(formatName(person, "F. Last")).toBe("A. Voss");
});

test("people, places and hospitals are well formed and have a long tail", () => {
  const random = new Random(1);
  const people = range(5000).map(() => drawPerson(random));
  for (const person of people) expect(formatName(person, "First Last")).toMatch(/^\p{Lu}[\p{L}'-]+ \p{Lu}[\p{L}'-]+$/u);
  expect(new Set(people.map(({ last }) => last)).size).toBeGreaterThan(1000);
  for (const _ of range(200)) {
    expect(drawPlace(random).zip).toMatch(/^\d{5}$/);
    expect(drawHospital(random).name).toMatch(/^\p{Lu}[\p{L} .'-]+ (Hospital|Center|Clinic)$/u);
  }
});
