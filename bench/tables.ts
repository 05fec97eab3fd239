// The peak memory of `spanbook redact` on a large export. Run: npm run bench -- tables, or tables:xlsx
import { mkdtempSync, openAsBlob, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openTable } from "../src/lib/corpus/note-tables/open.ts";
import { TABLE_WRITERS, type TableFormat } from "../src/lib/corpus/note-tables/write.ts";
import { save } from "../src/platform/node/output.ts";
import { usageOf } from "./usage.ts";

const ROWS = 100_000;
/** Each has five rows, this many apart. */
const PATIENTS = 20_000;
const MOST_GIGABYTES = 1;

function* rows(): Generator<string[]> {
  for (let row = 0; row < ROWS; row++) {
    const patient = row % PATIENTS;
    const surname = `Vos${[...patient.toString(26)].map((digit) => "abcdefghijklmnopqrstuvwxyz"[Number.parseInt(digit, 26)]).join("")}`;
    const [mrn, date] = [`${4_000_000 + patient}`, `2019-0${1 + (row % 9)}-${10 + (row % 19)}`];
    const text = `Orla ${surname}, MRN ${mrn}, was seen by Dr Kane on ${date}.\nThe lungs are clear, and the wound is healing well. Continue metformin 500 mg, and return in ${2 + (row % 7)} weeks.`;
    yield [`N${row}`, mrn, `${surname}, Orla`, "1950-03-04", date, `${row}`, text];
  }
}

export async function benchTables(format = "csv"): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  const [input, output] = ["notes", "clean"].map((name) => join(folder, `${name}.${format}`));
  try {
    const names = ["note_id", "mrn", "name", "dob", "note_date", "position", "text"];
    await save(input, TABLE_WRITERS[format as TableFormat]({ names, dialect: {}, rows: rows() }));
    const { seconds, gigabytes: peak } = usageOf("redact", input, "--out", output, "--keep-column", "position");
    let sound = 0;
    for await (const { cells } of (await openTable(output, await openAsBlob(output), {}))?.rows() ?? []) {
      if (cells[4] === `${sound}` && cells[5].includes("lungs") && !/Vos|\d{7}/.test(cells[5])) sound++;
    }
    console.log(`A generated ${format} of ${ROWS} rows, redacted by the default model:`);
    console.table({
      "MB of input": Math.round(statSync(input).size / 1e6),
      "rows back, redacted and in order": sound,
      "CPU seconds": Math.round(seconds),
      "peak GB": Number(peak.toFixed(2)),
    });
    return sound === ROWS && peak < MOST_GIGABYTES;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
