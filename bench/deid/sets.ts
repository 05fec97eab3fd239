import { existsSync, readFileSync } from "node:fs";
import { en } from "@faker-js/faker";
import Papa from "papaparse";
import { range } from "../../src/lib/core/collections.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import { loadCorpus } from "../../src/lib/corpus/load.ts";
import { sourceFiles } from "../../src/platform/node/files.ts";
import { mark, unmark } from "../../synthetic-data/markup.ts";
import { CORPORA } from "../corpora.ts";

/** Choices are made on the first, and figures come from the second. */
export type Half = "development" | "test";

export interface TestSet {
  name: string;
  documents: Document[];
  /** False where identifiers of some kinds have no annotation, so that lost words cannot be counted. */
  isComplete: boolean;
}

const WIKIGOLD = `${CORPORA}/export-conll/wikigold.conll.txt`;
const PATHOLOGY = `${CORPORA}/tcga-pathology/reports.csv`;

export async function testSets(half: Half): Promise<TestSet[]> {
  const notes = writtenNotes(half);
  const isGeneral = ({ id }: Document): boolean => id.startsWith("general");
  const sets = [
    { name: "clinical", documents: notes.filter((note) => !isGeneral(note)), isComplete: true },
    { name: "general", documents: notes.filter(isGeneral), isComplete: true },
  ];
  const absent = [WIKIGOLD, PATHOLOGY].find((path) => !existsSync(path));
  if (absent) {
    console.log(`Skipping the real text: ${absent} is not there.`);
    return sets;
  }
  return [
    ...sets,
    { name: "wikigold", documents: await wikigold(half), isComplete: false },
    { name: "pathology", documents: pathology(half), isComplete: true },
  ];
}

function writtenNotes(half: Half): Document[] {
  const [, ...notes] = readFileSync(new URL(`${half}.txt`, import.meta.url), "utf8").split(/^== /m);
  return notes.map((note, i) => {
    const [voice, ...lines] = note.trimEnd().split("\n");
    const marked = lines.join("\n").replace(/\{([A-Z]+) ([^}]+)\}/g, (_, label, text) => mark(label, text));
    return { id: `${voice}-${i}`, ...unmark(marked) };
  });
}

/** Its people and places, less the continents, countries and American states, which are no identifiers. */
async function wikigold(half: Half): Promise<Document[]> {
  const { documents } = await loadCorpus(await sourceFiles([WIKIGOLD]));
  const regions = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = [
    ...letters.flatMap((a) => letters.map((b) => a + b)),
    ...range(155).map((n) => `${n}`.padStart(3, "0")),
  ];
  const large = new Set([
    ...codes.map((code) => regions.of(code)),
    ...(en.location?.state ?? []),
    ..."US,U.S.,USA,UK,America,Britain,Great Britain,England,Scotland,Wales,Soviet Union,USSR".split(","),
  ]);
  const middle = documents.length >> 1;
  return (half === "development" ? documents.slice(0, middle) : documents.slice(middle)).map(({ id, text, spans }) => ({
    ...{ id, text },
    spans: spans.filter(
      ({ start, end, label }) => label === "PER" || (label === "LOC" && !large.has(text.slice(start, end))),
    ),
  }));
}

/** Their identifiers were blacked out, so whatever is removed counts as lost. The breast reports are kept for other work. */
function pathology(half: Half): Document[] {
  const rows = Papa.parse<Record<string, string>>(readFileSync(PATHOLOGY, "utf8"), {
    header: true,
    skipEmptyLines: true,
  });
  return rows.data
    .filter(({ type }, row) => type !== "BRCA" && row % 2 === (half === "development" ? 0 : 1))
    .map(({ id, text }) => ({ id, text, spans: [] }));
}
