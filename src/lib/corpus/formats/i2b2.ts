import { InputError } from "../../core/errors.ts";
import { documentId } from "../paths.ts";
import type { Format, RawSpan, TextFile } from "./format.ts";
import { extentOf, hasOffsets, partsOf } from "./stand-off.ts";
import { attribute, childrenOf, descendantsOf, parseXml, rootName, textIn, type XmlElement } from "./xml.ts";

/** A note in TEXT, and its annotations in TAGS. MAE and MedTator write the same frame. */
export function hasTextAndTags(file: TextFile): boolean {
  return rootName(file) !== undefined && /<TEXT[\s/>]/.test(file.text) && /<TAGS[\s/>]/.test(file.text);
}

export function textAndTags(root: XmlElement, file: string): { text: string; tags: XmlElement[] } {
  const [text] = childrenOf(root, "TEXT");
  if (!text) {
    const remedy = "Give each note a file, with TEXT and TAGS directly under the root.";
    throw new InputError("The root has no TEXT element.", remedy, { file, line: root.line });
  }
  return { text: textIn(text), tags: childrenOf(root, "TAGS").flatMap((tags) => descendantsOf(tags)) };
}

/** The style of the 2012, 2014 and 2016 challenges, and of MEDDOCAN. That of 2006 is read as inline tags. */
export const i2b2: Format = {
  name: "i2b2-xml",
  filePerDocument: true,
  recognises: hasTextAndTags,

  read(file, warnings) {
    const root = parseXml(file, warnings);
    const { text, tags } = textAndTags(root, file.path);
    const spans = tags.flatMap((tag): RawSpan[] => {
      const [start, end] = [attribute(tag, "start"), attribute(tag, "end")];
      // Links, and tags on the whole document.
      if ((start ?? end) === undefined || (start === "-1" && end === "-1")) return [];
      const { line } = tag;
      const label = attribute(tag, "type") ?? tag.name;
      const fragments = [extentOf(start, end)];
      if (!hasOffsets(label, fragments, { file: file.path, line }, warnings)) return [];
      return [{ label, ...partsOf(fragments, attribute(tag, "text")), line }];
    });
    const id = documentId(file.path);
    // The 2014 files are named after the patient and the visit.
    const patient = root.name === "deIdi2b2" ? /^(\d+)-\d+$/.exec(id)?.[1] : undefined;
    return { unit: "code points", documents: [{ id, patient, text, spans }] };
  },
};
