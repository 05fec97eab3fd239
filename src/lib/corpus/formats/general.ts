import { brat } from "./brat.ts";
import { conll } from "./conll.ts";
import type { Format } from "./format.ts";
import { jsonSpans } from "./json-spans.ts";
import { jsonTokens } from "./json-tokens.ts";
import { plainText } from "./plain-text.ts";
import { pubtator } from "./pubtator.ts";

/** Formats that many tools write. Plain text takes whatever is left, so it comes last. */
export const GENERAL_FORMATS: readonly Format[] = [jsonSpans, pubtator, brat, jsonTokens, conll, plainText];
