import { InputError } from "../../core/errors.ts";
import { type BiocPart, biocDocument, locationOf } from "./bioc.ts";
import type { Format } from "./format.ts";
import { offsetOf } from "./stand-off.ts";
import { childrenOf, childText, parseXml, rootName, textIn, type XmlElement } from "./xml.ts";

function partOf(part: XmlElement): BiocPart {
  return {
    infons: Object.fromEntries(childrenOf(part, "infon").map((infon) => [infon.attributes.key, textIn(infon).trim()])),
    offset: offsetOf(childText(part, "offset")),
    text: childText(part, "text"),
    locations: childrenOf(part, "location").map(({ attributes }) => locationOf(attributes)),
    annotations: childrenOf(part, "annotation").map(partOf),
    parts: [...childrenOf(part, "passage"), ...childrenOf(part, "sentence")].map(partOf),
    line: part.line,
  };
}

export const biocXml: Format = {
  name: "bioc-xml",

  recognises: (file) =>
    /^(?:collection|document)$/.test(rootName(file) ?? "") && /<(?:passage>|infon\s)|BioC\.dtd/.test(file.text),

  read(file, warnings) {
    const root = parseXml(file, warnings);
    const documents = (root.name === "document" ? [root] : childrenOf(root, "document")).map((document) =>
      warnings.tracking(() => biocDocument(childText(document, "id")?.trim(), partOf(document), file.path, warnings)),
    );
    if (documents.length === 0) {
      throw new InputError("This BioC collection has no documents.", "Export it again.", { file: file.path });
    }
    return { unit: "UTF-16 units", documents };
  },
};
