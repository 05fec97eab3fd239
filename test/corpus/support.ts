import { loadCorpus } from "../../src/lib/corpus/load.ts";
import { memoryFile } from "../../src/lib/corpus/source.ts";

export const filesOf = (contents) => Object.entries(contents).map(([path, content]) => memoryFile(path, content));

export const load = (contents, options = {}) => loadCorpus(filesOf(contents), options);

export const loadBrat = (text, annotations) => load({ "a.txt": text, "a.ann": annotations });

export const jsonLines = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** Each entity as LABEL:text. */
export const entities = ({ documents }) =>
  documents.flatMap(({ text, spans }) => spans.map(({ start, end, label }) => `${label}:${text.slice(start, end)}`));

export const codes = ({ warnings }) => warnings.map(({ code }) => code);

export const ids = (documents) => documents.map(({ id }) => id);

/** The two files of a small brat document. */
export const pair = (stem, name = "Voss") => ({
  [`${stem}.txt`]: `Dr ${name}`,
  [`${stem}.ann`]: `T1\tNAME 3 ${3 + name.length}\t${name}\n`,
});

/** Each document's id, patient, type and split, as far as it has them. */
export const details = ({ documents }) =>
  documents.map(({ id, patient, type, split }) => [id, patient, type, split].filter(Boolean).join(" "));

/** A writer's whole output, as text or as files by name. */
export function written(writer, contents) {
  const { pieces, warnings } = writer(Array.isArray(contents) ? { documents: contents } : contents);
  const all = [...pieces];
  const files = Object.fromEntries(all.map(({ path, text }) => [path, text]));
  return { text: all.join(""), files, warnings: warnings() };
}
