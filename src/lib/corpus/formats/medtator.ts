import { documentId } from "../paths.ts";
import type { Format, RawSpan } from "./format.ts";
import { hasTextAndTags, textAndTags } from "./i2b2.ts";
import { extentOf, hasOffsets, partsOf } from "./stand-off.ts";
import { parseXml } from "./xml.ts";

/** MedTator's XML, which is also MAE 2's. */
export const medtator: Format = {
  name: "medtator-xml",
  filePerDocument: true,

  recognises(file) {
    if (!hasTextAndTags(file)) return false;
    const tags = file.text.slice(file.text.lastIndexOf("<TAGS"));
    return /\sspans\s?=/.test(tags) || (/<META[\s/>]/.test(tags) && !/\sstart\s?=/.test(tags));
  },

  read(file, warnings) {
    const { text, tags } = textAndTags(parseXml(file, warnings), file.path);
    const spans = tags.flatMap(({ name: label, attributes, line }): RawSpan[] => {
      // Links, and tags on the whole document.
      if (!attributes.spans || attributes.spans === "-1~-1") return [];
      const fragments = attributes.spans.split(/[,;]/).map((part) => {
        const [start, end] = part.split("~");
        return extentOf(start, end);
      });
      if (!hasOffsets(label, fragments, { file: file.path, line }, warnings)) return [];
      return [{ label, ...partsOf(fragments, attributes.text), line }];
    });
    return { unit: "code points", documents: [{ id: documentId(file.path), text, spans }] };
  },
};
