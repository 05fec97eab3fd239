import { type Cas, casDocument, featuresOf, isEntityType, isFromClamp, stands } from "./cas.ts";
import type { Format } from "./format.ts";
import { childrenOf, childText, parseXml, rootName, type XmlElement } from "./xml.ts";

function casOf(root: XmlElement): Cas {
  const sofas = childrenOf(root, "uima.cas.Sofa").map(({ attributes }) => ({
    id: attributes._id,
    name: attributes.sofaID,
    text: attributes.sofaString,
  }));
  const annotations = childrenOf(root).flatMap(({ name: type, attributes, line }) => {
    const { _ref_sofa, _ref_Governor, _indexed, begin, end } = attributes;
    if (!isEntityType(type) || !stands(type, _indexed !== undefined)) return [];
    if (_ref_Governor || (begin ?? end) === undefined) return [];
    const sofa = sofas.length > 0 ? _ref_sofa : undefined;
    return [{ type, sofa, begin, end, features: featuresOf(attributes), line }];
  });
  // The first version of the format has no sofas.
  if (sofas.length === 0) sofas.push({ id: "1", name: undefined, text: childText(root, "uima.tcas.Document") });
  return { sofas, annotations };
}

/** UIMA's older XML. CLAMP writes it too, and still names the file .xmi. */
export const xcas: Format = {
  name: "uima-xcas",
  filePerDocument: true,

  recognises: (file) => rootName(file) === "CAS" && file.text.includes("<uima."),

  read(file, warnings) {
    const documents = [casDocument(casOf(parseXml(file, warnings)), file.path, warnings)];
    return { dialect: isFromClamp(file.text) ? "clamp-xcas" : undefined, unit: "UTF-16 units", documents };
  },
};
