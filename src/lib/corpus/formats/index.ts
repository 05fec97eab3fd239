import type { Format } from "./format.ts";
import { GENERAL_FORMATS } from "./general.ts";
import { inline } from "./inline.ts";
import { plainText } from "./plain-text.ts";
import { TOOL_FORMATS } from "./tools.ts";

/** The first that recognises a file reads it. Of a document that comes in two formats, the earlier one's is kept. */
export const FORMATS: readonly Format[] = [
  ...TOOL_FORMATS,
  ...GENERAL_FORMATS.filter((format) => format !== plainText),
  // The text in any other format may hold tags.
  inline,
  plainText,
];
