import { describe, expect, it } from "vitest";
import { STYLES } from "../../src/lib/redaction/options.ts";
import { redactEach } from "../../src/lib/redaction/redact.ts";
import { marked, redact, surfaces } from "./support.ts";

const one = (source, style = "placeholder", options = {}) =>
  redact([marked(source)], { style, key: "k", ...options })[0];
const redacts = (source, expected) => expect(one(source).text).toBe(expected);

describe("an identifier in pieces", () => {
  const split =
    "{NAME|Tol}{NAME|vik}{NAME|ova}, aged {AGE|9}{AGE|3}, record {ID|48}{ID|213}. Tolvikova agreed. Record 48213 closed.";

  it.each(STYLES)("is replaced whole, with its repeats, as a %s", (style) => {
    const { text, spans } = one(split, style);
    expect(text).not.toMatch(/Tol|vik|48213|93/);
    expect(spans.map(({ source }) => `${source.start}-${source.end}`)).toEqual([
      "0-9",
      "16-18",
      "27-32",
      "34-43",
      "59-64",
    ]);
  });

  it("is shifted whole when it is a date", () => {
    const source =
      "{PERSON|Maren} {PERSON|Tolvik} came on {DATE_TIME|March} {DATE_TIME|14}, {DATE_TIME|2015} and left on {DATE_TIME|March 20, 2015}.";
    const [, came, left] = surfaces(one(source, "surrogate"));
    expect(came).toMatch(/^[A-Z][a-z]+ \d+, 201[1-4]$/);
    expect((Date.parse(`${left} UTC`) - Date.parse(`${came} UTC`)) / 86_400_000).toBe(6);
  });

  it.each([
    ["{NAME|Voss}, {NAME|Orla}; {NAME|Dr}. {NAME|Li}. {NAME|Li} left", "[NAME]; [NAME]. [NAME] left"],
    ["{PHONE|963} {PHONE|86} {PHONE|26} {ID|481}, {ID|482}", "[PHONE] [ID], [ID]"],
    ["{DATE|14} de {DATE|marzo} de {DATE|2015}, {DATE|20} {DATE|abril}", "[DATE], [DATE]"],
    ["{DATE|03/14/2015}-{DATE|03/20/2015}", "[DATE]-[DATE]"],
    ["{AGE|93} {AGE|years}, {AGE|4} {AGE|5}", "[AGE], [AGE] [AGE]"],
    ["{NAME|Tol}{CITY|vikova} agreed; ova seen", "[NAME] agreed; ova seen"],
  ])("%s", redacts);
});

describe("a part of an identifier", () => {
  it.each([
    ["Call 508-{DATE|555-0142}.", "Call [DATE]."],
    ["Call (508) {PHONE|555}-0142 or +1 617 {PHONE|555} 0199.", "Call [PHONE] or [PHONE]."],
    ["To o.{NAME|voss}@mail.example.ie.", "To [NAME]."],
    ["See https://example.org/{ID|48213}/scan.", "See [ID]."],
    ["DOB:03/14/{DATE|1921}, seen {DATE|March} 20th, 2015.", "DOB:[DATE], seen [DATE]."],
    ["Case CT-{ID|14}-a62, MRN{ID|482}13", "Case [ID], MRN[ID]"],
    ["{NAME|Tolvik}ova's son O'{NAME|Brien}-Voss. Tolvikova and Voss", "[NAME]'s son [NAME]. [NAME] and [NAME]"],
    ["{NAME|Voss}MRN 12. Voss, MRN", "[NAME] 12. [NAME], MRN"],
    ["A {AGE|93}-year-old, {CITY|Dayton}-based", "A [AGE]-year-old, [CITY]-based"],
    ["{ID|26} 63514095 03/14/2015; {ID|1234}-ABCDEF; {ID|ab}-12", "[ID] 03/14/2015; [ID]; [ID]"],
    ["{NAME|Voss}s Befund; Voss; {NAME|May} 5 mg", "[NAME] Befund; [NAME]; [NAME] 5 mg"],
    ["患者{NAME|李明}今天出院", "患者[NAME]今天出院"],
  ])("%s", redacts);
});

describe("a repeat", () => {
  it.each([
    ["{DATE|03/14/1921}; 03/14/1921; 3/14/21; 1921-03-14; 14MAR1921; 19210314", Array(6).fill("[DATE]").join("; ")],
    ["{DATE|2015-03-14}; March 14th; 14 de marzo de 2015; 14.3.; 3/14; 03/2015", Array(6).fill("[DATE]").join("; ")],
    ["{DATE|5/5/2000}: in May, in 2000, on 5/5", "[DATE]: in [DATE], in [DATE], on [DATE]"],
    ["{DATE|5/5/2000}: May be 5/5 on 2000 mg, 5.5, in 1999", "[DATE]: May be 5/5 on 2000 mg, 5.5, in 1999"],
    ["{DATE|3/14/15}; 7,2015-03-14,120; 20150314093000", "[DATE]; 7,[DATE],120; [DATE]"],
    ["{DATE|Easter Monday}, easter monday", "[DATE], [DATE]"],
    ["{CITY|Dayton}, {CITY|Ohio}; in DAYTON or Ohio", "[CITY]; in [CITY] or [CITY]"],
    ["{STREET|123 North Avenue}; on North Avenue; North wing", "[STREET]; on [STREET]; North wing"],
    ["{HOSPITAL|Eskdal General Hospital}; Eskdal; General exam", "[HOSPITAL]; [HOSPITAL]; General exam"],
    ["{ZIP|28016}; 28016; {STATE|CT}; CT scan", "[ZIP]; [ZIP]; [STATE]; CT scan"],
    ["{PHONE|508-555-0142} or 555-0142", "[PHONE] or [PHONE]"],
    ["{URL|www.voss.ie}; www.voss.ie; {JOB|pilot}; Pilot", "[URL]; [URL]; [JOB]; [JOB]"],
    ["{AGE|93}; at 93; pulse 93; 93%", "[AGE]; at [AGE]; pulse 93; 93%"],
    ["{AGE|45}; a 45-year-old; for 45 minutes", "[AGE]; a [AGE]-year-old; for 45 minutes"],
    ["{PHI|Orla Voss} on {PHI|3/14/15}; Voss on March 14", "[PHI] on [PHI]; [PHI] on [PHI]"],
  ])("%s", redacts);

  it("is sought in the same patient's other notes, and has the same surrogate there", () => {
    const repeat = "Voss of Dayton, 14 March 2015";
    const notes = [
      marked(repeat, { patient: "1" }),
      marked(repeat, { patient: "2" }),
      marked("{NAME|Voss} of {CITY|Dayton}, {DATE|14 March 2015}", { patient: "1" }),
    ];
    const [before, other, found] = redact(notes, { style: "surrogate", key: "k" }).map(({ text }) => text);
    expect([before, other]).toEqual([found, repeat]);
    expect(found).not.toMatch(/Voss|Dayton|2015/);
  });

  it.each([
    "Bell palsy, Bell's palsy, parálisis de Bell",
    "small bowel. Small bowel is normal. SMALL BOWEL. Small pleural effusion",
  ])("is not invented in %j", (terms) => redacts(`{NAME|Bell}; {NAME|Small}: ${terms}`, `[NAME]; [NAME]: ${terms}`));

  it.each([
    "Mr Bell",
    "mr bell",
    "Bell agreed",
    "Small agreed",
    "Small reports",
    "Mr Small bowel",
    "Small's bowel",
    "Bell's disease",
    "Voss palsy",
  ])("is removed from %j", (words) =>
    expect(one(`{NAME|Bell}; {NAME|Small}; {NAME|Voss}: ${words}`).text).not.toMatch(/bell|small|voss/i),
  );
});

describe("a surrogate", () => {
  it.each([
    ["123 North Avenue", /^\d{3} (?!North)[A-Z][a-z]+ Avenue$/],
    ["4 Hospital Drive, Dayton", /^\d (?!Hospital)[A-Z][a-z]+ Drive, (?!Dayton)[A-Z][a-z]+$/],
    ["General Hospital", /^(?!General)[A-Z][a-z]+ Hospital$/],
    ["Calle del Hospital 3, Getafe", /^\[STREET\]$/],
  ])("does not keep %j", (place, expected) => expect(one(`{STREET|${place}}`, "surrogate").text).toMatch(expected));

  it.each([
    ["{NAME|Tolvik^Maren}", /^[A-Z][a-z]+\^[A-Z][a-z]+$/],
    ["{LOCATION|12 Alder Court, Dayton 45402}", /^\d\d (?!Alder)[A-Z][a-z]+ Court, (?!Dayton)[A-Z][a-z]+ \d{5}$/],
    ["{FACILITY|Larkfield Nursing Center}", /^(?!Lark)[A-Z][a-z]+ Nursing Center$/],
    ["{AGE|93}", /^90\+$/],
    ["{PHONE|(508) 555-0142}", /^\(\d{3}\) \d{3}-\d{4}$/],
    ["{EMAIL|zoë@mail.example}", /^\w+@example\.org$/],
    ["{URL|www.voss.example/a}", /^https:\/\/example\.org\/\w+$/],
    ["{IP|10.4.77.201}", /^(?:192\.0\.2|198\.51\.100|203\.0\.113)\.\d+$/],
    ["{IP|fe80::1ff:fe23:4567:890a}", /^2001:db8::[\da-f]+:[\da-f]+$/],
    ["{SSN|078-05-1120}", /^\d{3}-\d\d-\d{4}$/],
    ["{ID|00:1A:2B:3C:4D:5E}", /^\d\d(?::\d[A-Z]){5}$/],
  ])("has the form of %s", (source, expected) => {
    const { text } = one(source, "surrogate");
    expect(text).toMatch(expected);
    expect(source).not.toContain(text);
  });

  it.each([
    ["{DATE|03/14/1921}", [true]],
    ["{DATE|03/14/1921}; seen {DATE|03/20/2015}; 3/14/21; in 1921", [true, false, true, true]],
    ["DOB {DATE|3/14/21}, seen {DATE|3/20/15}", [true, false]],
    ["DOB {DATE|3/14/21}, seen {DATE|3/20/23}", [false, false]],
    ["DOB {DATE|3/14/21}, seen {DATE|3/20/23}, aged {AGE|102}", [true, false, false]],
    ["{DATE|03/14/1950}; {DATE|03/20/2015}", [false, false]],
    ["{DATE|03/14/1950}; {DATE|03/20/2045}", [true, false]],
  ])("shows no age over 89 in %s", (source, withheld) => {
    expect(one(source, "surrogate").spans.map(({ as }) => as === "placeholder")).toEqual(withheld);
  });

  it("shows no age over 89 in the year that it is made", () => {
    expect(one("{DATE|03/14/1950}", "surrogate", { thisYear: 2040 }).text).toBe("[DATE]");
  });
});

it("redacts no further than it is asked to", () => {
  const unread = {
    id: "b",
    spans: [],
    get text() {
      throw new Error("read");
    },
  };
  const each = redactEach([marked("{NAME|Voss}"), unread], { style: "mask" });
  expect(each.next().value.text).toBe("****");
  expect(() => each.next()).toThrow("read");
});
