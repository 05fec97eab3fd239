import { parseHTML } from "linkedom";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { exported } from "../../src/lib/cells/exports.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { snapshot } from "./records/support.ts";

const NUMBER = /(?<![\w.])[−-]?\d[\d,]*(?:\.\d+)?%?(?![\w])/g;
/** Names and constants that have digits in them. */
const NO_RESULT =
  /(Table|Figure)s? \d( and \d)?|CancerBERT \d+|\d+ words added|(pool|set), \d\d%|95% interval|per 100|\[0[\d.]*, [\d.]+\)|exactly 1|within 0.01/g;

/** Those in the tables' data cells, and in the drawings apart from the axes' ticks. */
function numbersShown(html) {
  const { document } = parseHTML(`<main>${html}</main>`);
  const ticks = new Set(document.querySelectorAll('g[font-variant="tabular-nums"] text'));
  const texts = [...document.querySelectorAll("tbody td:not(.words), svg text")].filter((node) => !ticks.has(node));
  const titles = document.querySelectorAll(".block-title");
  const pieces = [...texts, ...titles].map((node) => [...node.childNodes].map((each) => each.textContent).join(" "));
  return [...new Set(pieces.flatMap((text) => text.replace(NO_RESULT, "").match(NUMBER) ?? []))];
}

function isAmong(values, shown) {
  const [digits, scale] = [shown.replace(/[,%]/g, "").replace("−", "-"), shown.endsWith("%") ? 100 : 1];
  const slack = 0.5001 * 10 ** -(digits.split(".")[1]?.length ?? 0);
  return values.some((value) => Math.abs(scale * value - Number(digits)) <= slack);
}

/** Exhibits that the real data do not allow, which show a sentence and no number. */
const EMPTY = { "public/deid": "types", "public/portability": "divergence" };

describe.each([...Object.keys(NOTEBOOKS), "public/deid", "public/portability"])("Export CSV of %s", (name) => {
  const { study, exhibits: all } = snapshot(name);
  const exhibits = all.filter(({ id }) => id !== EMPTY[name]);

  it.each(exhibits.map((each) => [each.id, each]))("has every number that %s shows", (_, exhibit) => {
    const presentation = new Presentation(NOTEBOOKS[study], exhibit, true);
    const { output, full, data: folded } = presentation.html();
    const { data } = Papa.parse(exported(presentation, "csv"), { header: true, dynamicTyping: true });
    const values = data.flatMap(Object.values).filter((value) => typeof value === "number");
    const shown = numbersShown(output + full + folded);
    expect(shown.length).toBeGreaterThan(3);
    expect(shown.filter((number) => !isAmong(values, number))).toEqual([]);
    expect(data.flatMap(({ note }) => note ?? [])).toEqual(expect.arrayContaining(presentation.caption.notes));
  });
});

it("says of each row what it is part of, and whose it is", () => {
  const [table] = snapshot("deid").exhibits;
  const lines = exported(new Presentation(NOTEBOOKS.deid, table, true), "csv").split("\n");
  expect(lines[0]).toBe("table,type,reports,sentences,tokens,entities,label,note,source");
  const { entities } = table.findings.entities.find(({ type, label }) => type === "CT" && label === "NAME");
  expect(lines).toContain(`table-1-entities,CT,,,,${entities},NAME,,"Precomputed on synthetic data, full size"`);
  expect(lines).toContain("published-reports,MA,167,,,,,,Published by Paul et al.");
});
