import { describe, expect, it } from "vitest";
import { redactEach } from "../../src/lib/redaction/redact.ts";
import { readSiteTerms, SiteTerms } from "../../src/lib/redaction/site-terms.ts";
import { annotated } from "../support/toy.ts";

const redacted = (marked, options) =>
  [...redactEach([annotated("a", marked)], { style: "placeholder", ...options })][0].text;
const withTerms = (marked, lists) => redacted(marked, { terms: new SiteTerms(lists) });

describe("a denied term", () => {
  it("goes as whole words, whatever its case, accents and wrapping", () => {
    const deny = ["Zoë Ward", "Ann", "B12"];
    expect(withTerms("ZOE\r\n  WARD, ann's annual B123, b12. Zoe left the ward.", { deny })).toBe(
      "[TERM]\r\n, [TERM]'s annual B123, [TERM]. Zoe left the ward.",
    );
  });

  it("wins over an allowed one, and keeps the label of a model that found it", () => {
    const lists = { allow: ["Maple Ward", "Voss"], deny: ["maple", "Voss", "Kane"] };
    expect(withTerms("[FACILITY Maple Ward], [NAME Voss], [NAME Kane]", lists)).toBe("[TERM] Ward, [TERM], [NAME]");
  });
});

describe("an allowed term", () => {
  it("stays, is cut out of a place, and is not taken as another mention", () => {
    const allow = ["tolvik protocol", "Larkfield Hospital"];
    const note = "[NAME Tolvik] is on the Tolvik protocol at [FACILITY Larkfield Hospital, Dayton]. Tolvik agrees.";
    expect(withTerms(note, { allow })).toBe(
      "[NAME] is on the Tolvik protocol at Larkfield Hospital, [FACILITY]. [NAME] agrees.",
    );
  });

  it("does not expose a part of a person's name or of an address", () => {
    expect(withTerms("[NAME Ann Foley], [EMAIL a@foley.org], has a [NAME Foley].", { allow: ["Foley"] })).toBe(
      "[NAME], [EMAIL], has a Foley.",
    );
  });
});

describe("a list of terms", () => {
  const lines = ["Zoë Ward", "O’Neil"];
  it.each([
    ["with a mark, blank lines and spaces", Buffer.from(`\uFEFF${lines.join(" \r\n\r\n ")}\r\n`)],
    ["in UTF-16", Buffer.from(`\uFEFF${lines.join("\r\n")}`, "utf16le")],
    ["in Windows-1252, with old line ends", Buffer.from("Zo\xeb Ward\rO\x92Neil", "latin1")],
    ["from a spreadsheet", Buffer.from('"Zoë Ward",,\n"O’Neil";;\n')],
    ["on one line", Buffer.from(lines.join(", "))],
  ])("is read %s", (_, bytes) => {
    expect(readSiteTerms(bytes, "deny.txt")).toEqual(lines);
  });

  it.each(["PK\x03\x04 a workbook", "{\\rtf1 Zoe}"])("is refused as %j", (content) => {
    expect(() => readSiteTerms(Buffer.from(content), "deny")).toThrow(/^deny: .*not plain text/);
  });
});

it("does not spread the ordinary words of a place, or of a token that is only suspected", () => {
  const isOrdinary = (word) => /^(?:mercy|endoscopy)$/i.test(word);
  const note = "[FACILITY Mercy Endoscopy Tolvik]. Endoscopy at Mercy, then Tolvik. Mercy me.";
  expect(redacted(note, { isOrdinary })).toBe("[FACILITY]. Endoscopy at [FACILITY], then [FACILITY]. Mercy me.");
  const suspected = { id: "a", text: "Mercy, Mercy", spans: [{ start: 0, end: 5, label: "NAME", by: "threshold" }] };
  expect([...redactEach([suspected], { style: "placeholder", isOrdinary })][0].text).toBe("[NAME], Mercy");
});
