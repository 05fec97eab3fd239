import { expect, test } from "vitest";
import { TABLE_WRITERS } from "../../src/lib/corpus/note-tables/write.ts";
import { scoreAgainstRegistry } from "../../src/lib/phenotypes/agreement.ts";
import { readRegistry } from "../../src/lib/phenotypes/registry.ts";
import { cellsFrom, type Field } from "../../src/lib/phenotypes/rows.ts";
import { wilson } from "../../src/lib/stats/wilson.ts";

const registry = (text: string) => readRegistry("r.csv", new Blob([text]));
const row = (patient: string, values: Partial<Record<Field, string>>) => ({
  patient,
  cells: cellsFrom((field) => ({
    value: values[field] ?? null,
    basis: values[field] ? "stated" : "none",
    evidence: [],
  })),
});

test("Wilson's interval is Newcombe's (1998), and widens where a patient's cells fail together", () => {
  const { low, high } = wilson(Array.from({ length: 263 }, (_, i) => [Number(i < 81), 1]));
  expect([low?.toFixed(4), high?.toFixed(4)]).toEqual(["0.2553", "0.3662"]);
  const together = wilson(Array.from({ length: 263 }, (_, i) => [7 * Number(i < 81), 7]));
  expect(together.low).toBeCloseTo(low as number, 10);
  expect(wilson([]).value).toBeNull();
});

test("a registry is read as people save it", async () => {
  const clean = await registry("patient,er,t\n7,positive,T2\n8,,T1c\n");
  const saved = await registry("\ufeffPatient ID;ER Status;pT\r\n7.0;Positive ;pT2\r\n8;N/A;1c\r\n;;\r\n");
  const pieces = [];
  const rows = [
    ["7", "POS", "T2"],
    ["8", "Unknown", "T1c"],
  ];
  for await (const piece of TABLE_WRITERS.xlsx({ names: ["MRN", "ER", "T"], dialect: {}, rows }))
    pieces.push(piece as BlobPart);
  for (const { records, warnings } of [saved, await readRegistry("r.xlsx", new Blob(pieces))]) {
    expect(records.map(({ patient, values }) => [patient, values])).toEqual(
      clean.records.map(({ patient, values }) => [patient, values]),
    );
    expect(warnings).toEqual([]);
  }
});

test("what cannot be scored is named", async () => {
  const { records, warnings } = await registry("patient,er,pr,oest\n1,positive,yes,\n1,negative,negative,\n");
  expect(records.map(({ values }) => values)).toEqual([{ pr: "negative" }]);
  expect(warnings.map(({ code }) => code)).toEqual(["unread-value", "unused-column", "repeated-row"]);
  await expect(registry("er,pr\npositive,negative\n")).rejects.toThrow(/r.csv: No column of patients/);
  await expect(registry("patient,age\n1,50\n")).rejects.toThrow(/No column can be scored/);
  const others = await registry("patient,er\n1,positive\n");
  expect(() => scoreAgainstRegistry([row("2", {})], others)).toThrow(/No patient of the registry/);
});

test("cells are counted by field and group, and two cancers pair by side", async () => {
  const rows = [
    row("007", { laterality: "left", her2: "equivocal", t: "T1c" }),
    row("b", { laterality: "left", t: "T3" }),
    row("b", { laterality: "right", t: "T2" }),
    row("c", { t: "T4" }),
  ];
  const given = await registry(
    "patient,laterality,her2,t,site\n7,left,negative,T1,X\nB,right,positive,T2,Y\nc,,,,Y\nd,left,,,Y\n",
  );
  const { overall, fields, groups, disagreements, warnings } = scoreAgainstRegistry(
    rows,
    given,
    ({ columns }) => columns.site,
  );
  expect(
    [overall, ...fields, ...groups].map(({ known, filled, agreed }) => `${agreed}/${filled}/${known}`).join(" "),
  ).toBe("3/4/6 1/1/2 0/1/2 2/2/2 2/3/3 1/1/3");
  expect(disagreements).toMatchObject([{ patient: "007", field: "her2", registry: "negative" }]);
  expect(warnings[0].message).toBe("Not scored: 1 row of the registry without notes.");
});
