import { type BiocPart, biocDocument, locationOf } from "./bioc.ts";
import type { Format } from "./format.ts";
import { isObject, type JsonObject, jsonRecords, objectsIn } from "./json.ts";
import { offsetOf } from "./stand-off.ts";

function partOf(part: JsonObject, line: number): BiocPart {
  return {
    infons: isObject(part.infons) ? part.infons : {},
    offset: offsetOf(part.offset),
    text: typeof part.text === "string" ? part.text : undefined,
    locations: objectsIn(part.locations).map(locationOf),
    annotations: objectsIn(part.annotations).map((each) => partOf(each, line)),
    parts: objectsIn(part.passages ?? part.sentences).map((each) => partOf(each, line)),
    line,
  };
}

/** A record is a collection, the answer of PubTator's service, or one document. */
function documentsIn(value: unknown): JsonObject[] {
  const documents = isObject(value) ? (value.documents ?? value.PubTator3 ?? [value]) : [];
  return objectsIn(documents).filter(({ passages }) => Array.isArray(passages));
}

export const biocJson: Format = {
  name: "bioc-json",

  recognises: (file) =>
    file.text.includes('"passages"') &&
    jsonRecords(file).some(({ value }) =>
      documentsIn(value).some(({ passages }) => objectsIn(passages).some((passage) => "offset" in passage)),
    ),

  read(file, warnings) {
    const documents = jsonRecords(file).flatMap(({ value, line }) => {
      const found = documentsIn(value);
      if (found.length === 0) {
        const message = 'This record holds no BioC document with "passages", and was skipped. Mend or remove it.';
        warnings.skipRecord(message, { file: file.path, line });
      }
      return found.map((document) =>
        warnings.tracking(() => biocDocument(document.id, partOf(document, line), file.path, warnings)),
      );
    });
    return { unit: "UTF-16 units", documents };
  },
};
