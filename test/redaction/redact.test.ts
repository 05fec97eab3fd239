import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fileNames } from "../../src/lib/corpus/writers/file-names.ts";
import { kindOf, parseKinds } from "../../src/lib/redaction/kinds.ts";
import { STYLES } from "../../src/lib/redaction/options.ts";
import { marked, redact, surfaces } from "./support.ts";

const one = (document, style = "placeholder", options = {}) => redact([document], { style, key: "k", ...options })[0];

it("masks overlapping spans once", () => {
  const spans = [
    { start: 3, end: 12, label: "LOCATION" },
    { start: 8, end: 17, label: "NAME" },
  ];
  const document = { id: "a", text: "At Lake Orla Voss", spans };
  expect(one(document, "mask")).toEqual({
    id: "a",
    text: `At ${"*".repeat(14)}`,
    spans: [{ start: 3, end: 17, label: "LOCATION", source: { start: 3, end: 17 }, as: "mask" }],
  });
  expect(one(document).text).toBe("At [LOCATION]");
  expect(one(document, "surrogate").text).toBe("At [LOCATION]");
});

it("keeps line breaks in every style", () => {
  const document = marked("{NAME|Orla\n\nVoss}");
  expect(one(document).text).toBe("[NAME]\n\n");
  expect(one(document, "mask").text).toBe("****\n\n****");
  expect(one(document, "surrogate").text).toMatch(/^[A-Z][a-z]+\n\n[A-Z][a-z]+$/);
  expect(one(marked("{NAME|Orla\r\n  Voss\t🙂} x"), "mask").text).toBe("****\r\n  ****\t* x");
});

it("leaves what lies between the fragments of a span", () => {
  const fragments = [
    { start: 0, end: 4 },
    { start: 14, end: 18 },
  ];
  const spans = [{ start: 0, end: 18, label: "NAME", fragments }];
  expect(one({ id: "a", text: "Orla, that is Voss", spans }).text).toBe("[NAME], that is [NAME]");
});

it("changes the spans and nothing else, whatever the text", () => {
  const pieces = ["Orla", "VOSS", " ", "\n", "\r\n", "3", "/", "2015", "May", "é", "李", ".", "-", "$&", "'", "ß"];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((parts) => parts.join(""));
  const label = fc.constantFrom("NAME", "DATE", "ID", "AGE", "CITY", "EMAIL", "__proto__");
  const spans = fc.array(fc.tuple(fc.nat(40), fc.nat(12), label), { maxLength: 5 });
  const without = (whole, extents) =>
    extents.reduceRight((t, { start, end }) => t.slice(0, start) + t.slice(end), whole);
  const property = fc.property(text, spans, fc.constantFrom(...STYLES), (text, drawn, style) => {
    const given = drawn.map(([start, length, label]) => ({ start, end: start + length, label }));
    const document = { id: "a", text, spans: given.filter(({ end }) => end <= text.length) };
    const result = one(document, style);
    const sources = result.spans.map(({ source }) => source);
    const oneLine = (each) => each.replace(/[\r\n]/g, "");
    expect(oneLine(without(result.text, result.spans))).toBe(oneLine(without(text, sources)));
    expect(result.text.match(/[\r\n]/g)).toEqual(text.match(/[\r\n]/g));
    for (const { start, end } of document.spans) {
      for (let at = start; at < end; at++) {
        expect(/\s/.test(text[at]) || sources.some((source) => source.start <= at && at < source.end)).toBe(true);
      }
    }
    for (const { start, end, source, as } of result.spans) {
      expect(result.text.slice(start, end) === text.slice(source.start, source.end)).toBe(as === "kept");
    }
    if (style === "mask") expect(result.text).toHaveLength(text.length);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

describe("other mentions", () => {
  it.each([
    ["{NAME|Orla Voss}. VOSS's scan; orla voss; Vossberg", "[NAME]. [NAME]'s scan; [NAME]; Vossberg"],
    ["{NAME|Dr Ann Small}: small cell. Dr Small", "[NAME]: small cell. Dr [NAME]"],
    ["{NAME|José McAllister}, Jose and MCALLISTER", "[NAME], [NAME] and [NAME]"],
    ["{ID|4481-2207}, MRN44812207, 944812207", "[ID], MRN[ID], 944812207"],
    ["{ID|12} and 12 mm, {DATE|2015} and 2015", "[ID] and 12 mm, [DATE] and [DATE]"],
  ])("%s", (source, expected) => expect(one(marked(source)).text).toBe(expected));

  it("are marked, can be left, and are not sought in the documents of others", () => {
    const document = marked("{NAME|Voss}, Voss");
    expect(one(document).spans.map(({ by }) => by)).toEqual([undefined, "mention"]);
    expect(one(document, "placeholder", { otherMentions: false }).text).toBe("[NAME], Voss");
    expect(redact([document, marked("Voss")], { style: "mask" })[1].text).toBe("Voss");
  });
});

describe("surrogates", () => {
  const standIns = (source, options?) => surfaces(one(marked(source), "surrogate", options));

  it("agree between the parts, cases and initials of a name", () => {
    const [full, ...rest] = standIns("{NAME|Orla Voss}; {NAME|Dr Voss}; {NAME|VOSS, ORLA}; {NAME|O. voss's}");
    const [first, last] = full.split(" ");
    expect(full).not.toMatch(/Orla|Voss/);
    expect(rest).toEqual([`Dr ${last}`, `${last}, ${first}`.toUpperCase(), `${first[0]}. ${last.toLowerCase()}'s`]);
  });

  it("keep the shape of codes", () => {
    const [id, phone, bare, email] = standIns("{ID|CT-14-a62} {PHONE|(614) 555-0142} {FAX|6145550142} {EMAIL|o@v.ie}");
    expect(id).toMatch(/^[A-Z]{2}-\d\d-[a-z]\d\d$/);
    expect(phone).toMatch(/^\(\d{3}\) \d{3}-\d{4}$/);
    expect(bare).toBe(phone.replace(/\D/g, ""));
    expect(email).toMatch(/^\w+@example\.org$/);
  });

  it("are never an original of the patient's, and keep people apart", () => {
    const names = "Mary Maria Martha Margaret May Linda Lois Susan Sandra Sharon Karen Carol".split(" ");
    const source = `${names.map((name) => `{NAME|${name}}`).join("; ")} {ID|7} {NAME|J}`;
    for (let key = 0; key < 60; key++) {
      const result = standIns(source, { key: `key ${key}` });
      expect(new Set([...names, "7", "J", ...result]).size).toBe(2 * result.length);
    }
  });

  it("follow the patient and the key, and keep the intervals between a patient's documents", () => {
    const note = (id, patient, date) => marked(`{NAME|Orla Voss} {ID|44812207} {DATE|${date}}`, { id, patient });
    const notes = [note("a", "P1", "2015-12-30"), note("b", "P2", "2015-12-30"), note("c", "P1", "March 1, 2016")];
    const run = (key) => redact(notes, { style: "surrogate", key });
    const [a, b, c] = run("one").map(surfaces);
    expect(c.slice(0, 2)).toEqual(a.slice(0, 2));
    expect((Date.parse(`${c[2]} UTC`) - Date.parse(a[2])) / 86_400_000).toBe(62);
    for (const other of [b, surfaces(run("two")[0])]) for (const i of [0, 1, 2]) expect(other[i]).not.toBe(a[i]);
    expect(run("one")).toEqual(run("one"));
    expect(JSON.stringify(run("one"))).not.toContain("P1");
    expect(() => run("")).toThrow(/need a key/);
  });

  it("change a year or a month alone under every key", () => {
    for (let key = 0; key < 100; key++) {
      const result = standIns("{DATE|2015} {DATE|February} {DATE|3/1}", { key: `key ${key}` });
      expect(result.join(" ")).toMatch(/^201[1-4] (?!February)[A-Z][a-z]+ (?!3\/1$)\d+\/\d+$/);
    }
  });

  it("read the order of day and month from other dates, the language, or the option", () => {
    const first = (source, dateOrder = "auto") => standIns(source, { dateOrder })[0];
    const [dayFirst, monthFirst] = ["dmy", "mdy"].map((order) => first("{DATE|03/09/2015}", order));
    expect(dayFirst).not.toBe(monthFirst);
    expect(first("{DATE|03/09/2015}")).toBe(monthFirst);
    expect(first("{DATE|03/09/2015} and {DATE|25/09/2015}")).toBe(dayFirst);
    expect(first("Fecha de ingreso: {DATE|03/09/2015}")).toBe(dayFirst);
  });

  it("group ages over 89, and fall back on placeholders", () => {
    expect(standIns("{AGE|89} {AGE|90} {AGE|103-year-old} {EDAD|94 años} {EDAD|96 meses} {AGE|ninety}")).toEqual([
      "89",
      "90+",
      "90+-year-old",
      "90+ años",
      "96 meses",
      "[AGE]",
    ]);
    const unsafe = "{AGE|Voss, 45} {DATE|Easter} {JOB|pilot} {HOSPITAL|Medical Center}";
    expect(standIns(unsafe).join(" ")).toBe("[AGE] [DATE] [JOB] [HOSPITAL]");
    expect(standIns("{KEY|12}", { kinds: parseKinds(["KEY=id"]) })[0]).toMatch(/^\d\d$/);
  });

  it("keep the common words of a place, unless one is the patient's name", () => {
    expect(standIns("{STREET|12 Elm Lane}")[0]).toMatch(/^\d\d (?!Elm)[A-Z][a-z]+ Lane$/);
    const [name, hospital] = standIns("{NAME|Lane} {HOSPITAL|Lane Clinic}");
    expect(hospital).toBe(`${name} Clinic`);
  });
});

it.each(
  Object.entries({
    name: "NAME PATIENT DOCTOR PERSON NAME_RELATIVE NOMBRE_SUJETO_ASISTENCIA firstName",
    date: "DATE FECHAS DATE_TIME DATE_BIRTH",
    age: "AGE EDAD_SUJETO_ASISTENCIA",
    id: "ID MEDICALRECORD IDNUM US_SSN IP_ADDRESS CREDIT_CARD NAME_USERNAME patient_id ID_CONTACTO_ASISTENCIAL",
    phone: "PHONE PHONE_NUMBER NUMERO_FAX CONTACT_PHONE",
    email: "EMAIL_ADDRESS CORREO_ELECTRONICO",
    url: "URL URL_WEB",
    location: "LOCATION LOCATION-OTHER ZIP CALLE TERRITORIO LOCATION_CITY",
    organisation: "HOSPITAL LOCATION_HOSPITAL CENTRO_SALUD ORGANIZATION",
    other: "PROFESSION NAME_TITLE SEXO_SUJETO_ASISTENCIA LOCATION_COUNTRY STAGE PHI",
  }),
)("knows the labels of kind %s", (kind, labels) => {
  for (const label of labels.split(" ")) expect([label, kindOf(label)]).toEqual([label, kind]);
});

it("names files safely and apart", () => {
  const documents = ["../x", "a", "A"].map((id) => ({ id, text: id, spans: [] }));
  expect(fileNames(documents)).toEqual(["_._x", "a", "A-2"]);
});
