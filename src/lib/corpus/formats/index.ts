import { biocJson } from "./bioc-json.ts";
import { biocXml } from "./bioc-xml.ts";
import { brat } from "./brat.ts";
import { casJson } from "./cas-json.ts";
import { clampText } from "./clamp-text.ts";
import { conll } from "./conll.ts";
import { conllu } from "./conllu.ts";
import type { Format } from "./format.ts";
import { i2b2 } from "./i2b2.ts";
import { inline } from "./inline.ts";
import { jsonSpans } from "./json-spans.ts";
import { jsonStandOff } from "./json-stand-off.ts";
import { jsonTokens } from "./json-tokens.ts";
import { knowtator } from "./knowtator.ts";
import { labelStudio } from "./label-studio.ts";
import { mat } from "./mat.ts";
import { medtator } from "./medtator.ts";
import { plainText } from "./plain-text.ts";
import { pubtator } from "./pubtator.ts";
import { spacyIob } from "./spacy-iob.ts";
import { tables } from "./tables/index.ts";
import { tokenTable } from "./tables/tokens.ts";
import { webannoTsv } from "./webanno-tsv.ts";
import { xcas } from "./xcas.ts";
import { xmi } from "./xmi.ts";

/** The first that recognises a file reads it. Of a document that comes in two formats, the earlier one's is kept. */
export const FORMATS: readonly Format[] = [
  // Annotation tools' own formats are the easiest to tell, and their files are XML, JSON or tables too.
  xmi,
  xcas,
  casJson,
  mat,
  biocXml,
  biocJson,
  knowtator,
  medtator,
  i2b2,
  webannoTsv,
  clampText,
  // Formats that many tools write.
  labelStudio,
  jsonSpans,
  pubtator,
  brat,
  conllu,
  spacyIob,
  tables,
  jsonTokens,
  jsonStandOff,
  tokenTable,
  conll,
  // The text in any other format may hold tags, and plain text takes whatever is left.
  inline,
  plainText,
];
