import { brat } from "./brat.ts";
import { conll } from "./conll.ts";
import type { Format } from "./format.ts";
import { jsonSpans } from "./json-spans.ts";
import { jsonStandOff } from "./json-stand-off.ts";
import { jsonTokens } from "./json-tokens.ts";
import { labelStudio } from "./label-studio.ts";
import { plainText } from "./plain-text.ts";
import { pubtator } from "./pubtator.ts";
import { tables } from "./tables.ts";
import { tokenTable } from "./token-table.ts";

/** Formats that many tools write. Plain text takes whatever is left, so it comes last. */
export const GENERAL_FORMATS: readonly Format[] = [
  labelStudio,
  jsonSpans,
  pubtator,
  brat,
  tables,
  jsonTokens,
  jsonStandOff,
  tokenTable,
  conll,
  plainText,
];
