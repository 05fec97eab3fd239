import { groupBy } from "../../core/collections.ts";
import { type Cas, casDocument, featuresOf, isEntityType, isFromClamp, stands } from "./cas.ts";
import { type Format, headOf } from "./format.ts";
import { childrenOf, parseXml, rootName, textIn, type XmlElement } from "./xml.ts";

/** A type's package is spelt as a namespace: "http:///webanno/custom.ecore". */
function typeOf({ name, attributes }: XmlElement, root: XmlElement): string {
  const colon = name.indexOf(":");
  const key = colon < 0 ? "xmlns" : `xmlns:${name.slice(0, colon)}`;
  const path = (attributes[key] ?? root.attributes[key] ?? "").replace(/^\w+:\/+|\.ecore$/g, "");
  return `${path === "uima/noNamespace" ? "" : path.replaceAll("/", ".")}.${name.slice(colon + 1)}`;
}

function casOf(root: XmlElement): Cas {
  const byType = groupBy(childrenOf(root), (each) => typeOf(each, root));
  const views = byType.get("uima.cas.View");
  const members = views && new Set(views.flatMap(({ attributes }) => attributes.members?.split(/\s+/) ?? []));
  const sofas = (byType.get("uima.cas.Sofa") ?? []).map((sofa) => ({
    id: sofa.attributes["xmi:id"],
    name: sofa.attributes.sofaID,
    text: sofa.attributes.sofaString,
  }));
  const annotations = [...byType]
    .filter(([type]) => isEntityType(type))
    .flatMap(([type, elements]) =>
      elements.flatMap((each) => {
        const { sofa, begin, end, "xmi:id": id = "" } = each.attributes;
        if ((begin ?? end) === undefined || !stands(type, members?.has(id) ?? true)) return [];
        const features = featuresOf(each.attributes);
        // A feature with several values has an element for each.
        for (const [name, values] of groupBy(childrenOf(each), (child) => child.name)) {
          features.set(name, values.map(textIn).join("+"));
        }
        return [{ type, sofa, begin, end, features, line: each.line }];
      }),
    );
  return { sofas, annotations };
}

/** UIMA's XMI, as INCEpTION, WebAnno, CLAMP and cTAKES write it. */
export const xmi: Format = {
  name: "uima-xmi",
  filePerDocument: true,

  recognises: (file) => /(?:^|:)XMI$/.test(rootName(file) ?? "") && headOf(file).includes("uima/cas.ecore"),

  read(file, warnings) {
    const documents = [casDocument(casOf(parseXml(file, warnings)), file.path, warnings)];
    return { dialect: isFromClamp(headOf(file)) ? "clamp-xmi" : undefined, unit: "UTF-16 units", documents };
  },
};
