import type { Format } from "./format.ts";

/** The annotation tools' own formats. */
export const TOOL_FORMATS: readonly Format[] = [];
