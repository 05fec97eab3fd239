// How loading grows with the number of documents. Run: npx tsx bench/loading.ts
import { execFileSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { range } from "../src/lib/core/collections.ts";
import { loadCorpus } from "../src/lib/corpus/load.ts";
import { memoryFile, type SourceFile } from "../src/lib/corpus/source.ts";
import { cpuSeconds } from "./clock.ts";

const SIZES = [10_000, 100_000];
const WARM_UP = 3000;
const SPANS = [
  { start: 11, end: 15, label: "NAME", text: "Voss" },
  { start: 19, end: 29, label: "DATE", text: "2021-03-04" },
];

const textOf = (i: number): string =>
  `Seen by Dr Voss on 2021-03-04, visit ${i}. ${"The lungs are clear and the heart is of normal size. ".repeat(5)}`;

const LAYOUTS: Record<string, (count: number) => SourceFile[]> = {
  brat: (count) =>
    range(count).flatMap((i) => [
      memoryFile(`notes/${i}.txt`, textOf(i)),
      memoryFile(
        `notes/${i}.ann`,
        SPANS.map((s, n) => `T${n + 1}\t${s.label} ${s.start} ${s.end}\t${s.text}\n`).join(""),
      ),
    ]),
  jsonl: (count) => {
    const lines = range(count).map((i) => JSON.stringify({ id: `n${i}`, text: textOf(i), spans: SPANS }));
    return [memoryFile("notes.jsonl", lines.join("\n"))];
  },
  csv: (count) => {
    const rows = range(count).flatMap((i) =>
      SPANS.map((s) => `n${i},"${textOf(i)}",${s.start},${s.end},${s.label},${s.text}`),
    );
    return [memoryFile("notes.csv", `note_id,text,start,end,label,mention\n${rows.join("\n")}`)];
  },
};

/** Buffers and the keys of weak maps are freed only after a turn of the event loop and another collection. */
async function heapMegabytes(): Promise<number> {
  for (let turn = 0; turn < 3; turn++) {
    await setImmediate();
    globalThis.gc?.();
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

async function measure(layout: string, count: number): Promise<number[]> {
  await loadCorpus(LAYOUTS[layout](WARM_UP)).then(() => {});
  const files = LAYOUTS[layout](count);
  const [heap, start] = [await heapMegabytes(), cpuSeconds()];
  const corpus = await loadCorpus(files);
  const seconds = cpuSeconds() - start;
  const held = (await heapMegabytes()) - heap;
  if (corpus.documents.length !== count || corpus.warnings.length > 0 || files.length === 0) {
    throw new Error(`The ${layout} corpus was misread.`);
  }
  return [seconds, held, process.resourceUsage().maxRSS / 1e3];
}

const [layout, count] = process.argv.slice(2);
if (count) console.log(JSON.stringify(await measure(layout, Number(count))));
else {
  for (const name of layout ? [layout] : Object.keys(LAYOUTS)) {
    // A process for each, so that one's peak of memory does not hide the next.
    const [small, large] = SIZES.map((size): number[] => {
      const script = [...process.execArgv, "--expose-gc", fileURLToPath(import.meta.url), name, String(size)];
      return JSON.parse(execFileSync(process.execPath, script, { encoding: "utf8" }));
    });
    const figures = ["CPU s", "MB held", "MB peak of the process"].map(
      (unit, i) => `${small[i].toFixed(2)} to ${large[i].toFixed(2)} ${unit} (${(large[i] / small[i]).toFixed(1)}x)`,
    );
    console.log(`${name}: ${figures.join(", ")}`);
  }
}
