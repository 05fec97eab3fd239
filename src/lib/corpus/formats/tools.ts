import { biocJson } from "./bioc-json.ts";
import { biocXml } from "./bioc-xml.ts";
import { casJson } from "./cas-json.ts";
import { clampText } from "./clamp-text.ts";
import type { Format } from "./format.ts";
import { i2b2 } from "./i2b2.ts";
import { knowtator } from "./knowtator.ts";
import { mat } from "./mat.ts";
import { medtator } from "./medtator.ts";
import { webannoTsv } from "./webanno-tsv.ts";
import { xcas } from "./xcas.ts";
import { xmi } from "./xmi.ts";

/** The annotation tools' own formats. */
export const TOOL_FORMATS: readonly Format[] = [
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
];
