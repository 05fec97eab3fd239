import { brat } from "./brat.ts";
import { conll } from "./conll.ts";
import type { Format } from "./format.ts";
import { jsonSpans } from "./json-spans.ts";
import { jsonTokens } from "./json-tokens.ts";
import { plainText } from "./plain-text.ts";
import { pubtator } from "./pubtator.ts";

/** The first that recognises a file reads it. Of a document that comes in two formats, the earlier one's is kept. */
export const FORMATS: readonly Format[] = [jsonSpans, pubtator, brat, jsonTokens, conll, plainText];
