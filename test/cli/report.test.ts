import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { redact, redactTable, train } from "../../src/api/index.ts";
import { marked } from "../redaction/support.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";

const folder = scratchFolder();
const at = (name) => join(folder, name);
const wordsOf = (html) => html.replace(/<style>.*<\/style>|<[^>]*>/gs, " ").replace(/\s+/g, " ");
writeFiles(folder, {
  "voss.txt": "Orla Voss, born in 1931, seen 03/14/2015.",
  "voss.ann": "T1\tNAME 0 9\tOrla Voss\nT2\tDATE 30 40\t03/14/2015\n",
  "notes.csv":
    "note_id,patient_id,dob,note_date,email,<b>ward,text\nN1,P77,03/14/1931,03/20/2015,o@voss.example,4,Seen today.\n",
});
const NAMES = ["Voss", "Tolvik", "Renner", "Okafor"];
const model = await train(
  NAMES.map((name) => marked(`Seen by Dr {NAME|${name}} today .`)),
  { features: "NG", c2: 0.01 },
);

it("leaves years and a report that holds nothing of the notes, and claims no compliance", async () => {
  const run = ["redact", "voss.txt", "voss.ann", "--gold", "--safe-harbor", "--report", "r.html"];
  const { stdout, stderr } = await spanbook(folder, ...run);
  expect(stdout).toBe("[NAME], born in [DATE], seen 2015.");
  expect(stderr).toContain("only if no identifier was missed");
  const html = readFileSync(at("r.html"), "utf8");
  expect(html).not.toMatch(/voss|orla|1931|2015|https?:|<script|src=/i);
  expect(wordsOf(html)).toMatch(/Names A 1 .* Dates C 2 .* All 3 Recall was not measured on these notes/);
  expect(html).toContain(manifest.version);
});

it("measures recall by kind on annotated notes, and judges keyed surrogates", async () => {
  const notes = [1, 2, 3].map((i) => marked(`Seen by Dr {NAME|Voss} today . Call {PHONE|55${i}} .`, { id: `id${i}` }));
  const key = "a-long-and-secret-key";
  const { report, standing } = await redact(notes, { model, threshold: 1, style: "surrogate", key, report: true });
  expect(report).not.toMatch(/Voss|id1|secret/);
  expect(wordsOf(report)).toMatch(/Names A 3 3 100\.0% 0\.0% to 100\.0% .* D, E not sought 3 0\.0% .* All 3 6 50\.0%/);
  expect(wordsOf(report)).toMatch(/left in 3 of them.*CRF, fingerprint [\da-f]{32}/);
  expect(standing).toMatch(/does not meet.*Shifted dates.*key/);
});

it("cuts a table's dates to years, draws its codes, and says what became of its columns", async () => {
  const options = { model, threshold: 1, keepColumn: ["<b>ward"], report: true };
  const { report } = await redactTable(at("notes.csv"), at("out.csv"), { ...options, safeHarbor: true });
  expect(readFileSync(at("out.csv"), "utf8")).toMatch(/\ndoc-\w{16},\w+-\w{16},(?:\[\w+\])?,2015,4,Seen today\./);
  expect(wordsOf(report)).toMatch(/2 of dates, cut to years; 1 copied \(&#60;b&#62;ward\); 1 left out/);
  expect((await redactTable(at("notes.csv"), at("out.csv"), options)).standing).toContain("Shifted date columns");
});

it.each([{ key: "k" }, { keepColumn: ["email"] }, { style: "mask" }])("refuses %j under Safe Harbor", async (more) => {
  const attempt = redactTable(at("notes.csv"), at("refused.csv"), { model, safeHarbor: true, ...more });
  await expect(attempt).rejects.toThrow(/goes against Safe Harbor/);
  expect(existsSync(at("refused.csv"))).toBe(false);
});
