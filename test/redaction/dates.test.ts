import { expect, it } from "vitest";
import { shiftDate } from "../../src/lib/redaction/dates.ts";

const ENGLISH = { order: "mdy", language: "en", year: 2015 } as const;
const SPANISH = { order: "dmy", language: "es", year: 2015 } as const;

// Forty days after Tuesday 3 March 2015 is Sunday 12 April.
it.each([
  ["03/03/2015", "04/12/2015"],
  ["3/3/15", "4/12/15"],
  ["25/12/2015", "03/02/2016"],
  ["12/25/99", "02/03/00"],
  ["2015-03-03", "2015-04-12"],
  ["2015-03-03T14:05:00Z", "2015-04-12T14:05:00Z"],
  ["3/3/2015 at 2:05 PM", "4/12/2015 at 2:05 PM"],
  ["20150303", "20150412"],
  ["03032015", "04122015"],
  ["March 3rd, 2015", "April 12th, 2015"],
  ["the 12th of March", "the 21st of April"],
  ["Tuesday, March 3,\n2015", "Sunday, April 12,\n2015"],
  ["23-MAY-15", "02-JUL-15"],
  ["May 23, 2015", "July 2, 2015"],
  ["Sept. 3", "Oct. 13"],
  ["Dec '15", "Jan '16"],
  ["December of 2015", "January of 2016"],
  ["12/2015", "01/2016"],
  ["2015-03", "2015-04"],
  ["3/3", "4/12"],
  ["2/29", "4/9"],
  ["3 de marzo de 2015", "12 de abril de 2015"],
  ["3. März 2015", "12. April 2015"],
])("shifts %j", (date, shifted) => expect(shiftDate(date, 40, ENGLISH)).toBe(shifted));

it.each([
  ["03/03/2015", "12/04/2015"],
  ["3-mar-2015", "12-abr-2015"],
  ["Diciembre 06", "Enero 07"],
  ["martes 3 de marzo del año 2015", "domingo 12 de abril del año 2015"],
])("shifts the Spanish %j", (date, shifted) => expect(shiftDate(date, 40, SPANISH)).toBe(shifted));

it.each([
  "02/30/2015",
  "13/13/2015",
  "March 3-5",
  "3-5 March 2015",
  "2014-2015",
  "Christmas 2015",
  "Voss 3/3/2015",
  "Monday",
  "14:05",
  "4481",
  "555-0142",
  "",
])("cannot read %j", (date) => expect(shiftDate(date, 40, ENGLISH)).toBeUndefined());

it("agrees with the platform's calendar over four years", () => {
  const day = (n) => new Date(Date.UTC(2014, 0, n));
  const forms = [
    (date) => date.toISOString().slice(0, 10),
    (date) => date.toUTCString().slice(0, 16).replace(" 0", " "),
    (date) => date.toLocaleDateString("es-ES", { dateStyle: "full", timeZone: "UTC" }),
  ];
  for (let n = 0; n < 1461; n += 5) {
    for (const form of forms) expect(shiftDate(form(day(n)), -777, ENGLISH)).toBe(form(day(n - 777)));
  }
});
