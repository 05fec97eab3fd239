import { InputError, type Place } from "../../core/errors.ts";
import { documentId } from "../paths.ts";
import type { Warnings } from "../warnings.ts";
import type { Format, Mark, RawDocument } from "./format.ts";
import { isObject, jsonRecords } from "./json.ts";
import { extentOf, hasOffsets } from "./stand-off.ts";

/** Tokens, zones and the record of who annotated what. */
const STRUCTURE = new Set(["lex", "zone", "untaggable", "SEGMENT", "VOTE"]);

/** Version 1 lists an attribute by its name, and version 2 as an object. Those that point elsewhere have none here. */
function attributeName(attribute: unknown): unknown {
  if (!isObject(attribute)) return attribute;
  return attribute.type === "annotation" ? undefined : attribute.name;
}

function marksOf(set: unknown, place: Place, warnings: Warnings): Mark[] {
  if (!isObject(set) || typeof set.type !== "string" || !Array.isArray(set.annots)) {
    const message = 'A member of "asets" lacks its "type" or "annots", and was skipped. Export the file again.';
    warnings.add("bad-entity", message, place);
    return [];
  }
  const layer = set.type;
  if (STRUCTURE.has(layer) || set.hasSpan === false) return [];
  const names = Array.isArray(set.attrs) ? set.attrs.map(attributeName) : [];
  return set.annots.flatMap((row: unknown): Mark[] => {
    const [start, end, ...rest] = Array.isArray(row) ? row : [];
    const extent = extentOf(start, end);
    if (!hasOffsets(layer, [extent], place, warnings)) return [];
    const features = new Map<string, string>();
    for (const [index, value] of rest.slice(set.hasID ? 1 : 0).entries()) {
      const name = names[index];
      if (typeof name === "string" && typeof value === "string") features.set(name, value);
    }
    return [{ ...extent, layer, features, namesLabel: true }];
  });
}

/** The JSON of the MITRE Annotation Toolkit, on which MIST is built: versions 1 and 2. */
export const mat: Format = {
  name: "mat-json",
  filePerDocument: true,

  recognises: (file) =>
    file.text.includes('"asets"') && jsonRecords(file).some(({ value }) => isObject(value) && "asets" in value),

  read(file, warnings) {
    const records = jsonRecords(file);
    const documents = records.map(({ value, line }): RawDocument => {
      const place = { file: file.path, line };
      if (!isObject(value) || typeof value.signal !== "string" || !Array.isArray(value.asets)) {
        throw new InputError('This MAT document lacks its "signal" or "asets".', "Export it again.", place);
      }
      const marks = value.asets.flatMap((set) => marksOf(set, place, warnings));
      return { id: records.length === 1 ? documentId(file.path) : undefined, text: value.signal, spans: [], marks };
    });
    return { unit: "code points", documents };
  },
};
