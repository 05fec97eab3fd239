import { InputError } from "../../core/errors.ts";
import { baseName } from "../paths.ts";
import { excerpt } from "../warnings.ts";
import { type Format, headOf, type Inputs, type RawSpan, type TextFile } from "./format.ts";
import { closest, extentOf, hasOffsets, noteIn, partsOf, warnOfNoLabel } from "./stand-off.ts";
import { childrenOf, childText, parseXml, rootName } from "./xml.ts";

const TEXT_SOURCE = /\stextSource\s*=\s*(?:"([^"]*)"|'([^']*)')/;

/** What the note may be called. The file's own name comes first, as it does for eHOST. */
function textNames(file: TextFile): string[] {
  const [, double, single] = TEXT_SOURCE.exec(headOf(file)) ?? [];
  const source = baseName((double ?? single ?? "").replaceAll("\\", "/"));
  const own = baseName(file.path).replace(/(?:\.knowtator)?\.xml$/i, "");
  return [own, source, `${own}.txt`, `${source}.txt`];
}

function textOf(file: TextFile, inputs: Inputs): TextFile | undefined {
  return textNames(file)
    .map((name) => closest(file, inputs.named(name)))
    .find(Boolean);
}

/** Knowtator's XML, as eHOST saves it. */
export const knowtator: Format = {
  name: "knowtator-xml",
  filePerDocument: true,
  textOf,

  recognises: (file) => rootName(file) === "annotations" && TEXT_SOURCE.test(headOf(file)),

  read(file, warnings, inputs) {
    const root = parseXml(file, warnings);
    const source = textOf(file, inputs);
    if (!source) {
      const remedy = `Load the project's folder, with ${excerpt(root.attributes.textSource ?? "")} in corpus/ and this file in saved/.`;
      throw new InputError("These eHOST annotations have no text.", remedy, { file: file.path });
    }
    const classes = new Map(
      childrenOf(root, "classMention").map((mention) => [
        mention.attributes.id,
        childrenOf(mention, "mentionClass")[0]?.attributes.id,
      ]),
    );
    const spans = childrenOf(root, "annotation").flatMap((annotation): RawSpan[] => {
      const place = { file: file.path, line: annotation.line };
      const fragments = childrenOf(annotation, "span").map(({ attributes: { start, end } }) => extentOf(start, end));
      if (fragments.length === 0) return [];
      const label = classes.get(childrenOf(annotation, "mention")[0]?.attributes.id) || warnOfNoLabel(place, warnings);
      if (!hasOffsets(label, fragments, place, warnings)) return [];
      return [{ label, ...partsOf(fragments, childText(annotation, "spannedText")), line: place.line }];
    });
    return { unit: "UTF-16 units", documents: [{ ...noteIn(source), spans }] };
  },
};
