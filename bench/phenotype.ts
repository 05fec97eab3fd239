// The time and peak memory of `spanbook phenotype` on large exports. Run: npm run bench -- phenotype
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TABLE_WRITERS } from "../src/lib/corpus/note-tables/write.ts";
import { save } from "../src/platform/node/output.ts";
import { usageOf } from "./usage.ts";

const SIZES = [10_000, 100_000];
const MOST_GIGABYTES = 1;
/** Ten times the notes may take this many times as long. */
const MOST_GROWTH = 12;

const millimetresOf = (row: number): number => 21 + (row % 30);

/** Each is of another patient, which takes the most memory. */
function* notes(count: number): Generator<string[]> {
  for (let row = 0; row < count; row++) {
    const text = `Diagnosis: Left breast, excision: Invasive ductal carcinoma, grade 2, measuring ${millimetresOf(row)} mm.\nTwo of 9 lymph nodes are positive. ER 90%, PR negative, HER2 1+.`;
    yield [`N${row}`, `P${row}`, text];
  }
}

export async function benchPhenotype(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  const [input, output, evidence] = ["notes", "patients", "evidence"].map((name) => join(folder, `${name}.csv`));
  try {
    const runs = [];
    for (const count of SIZES) {
      await save(input, TABLE_WRITERS.csv({ names: ["note_id", "patient", "text"], dialect: {}, rows: notes(count) }));
      const usage = usageOf("phenotype", input, "--out", output, "--evidence", evidence);
      const right = readFileSync(output, "utf8")
        .split("\n")
        .slice(1)
        .filter(
          (line, row) => line === `P${row},left,ductal,positive,negative,negative,2,${millimetresOf(row)},T2,N1,,`,
        ).length;
      runs.push({ notes: count, megabytes: statSync(input).size / 1e6, right, ...usage });
    }
    console.log("Generated tables of short notes, with CPU time and peak memory:");
    console.table(runs);
    const isSound = runs.every(({ notes, right, gigabytes }) => right === notes && gigabytes < MOST_GIGABYTES);
    return isSound && runs[1].seconds < MOST_GROWTH * runs[0].seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
