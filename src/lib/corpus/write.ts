export { toBrat } from "./writers/brat.ts";
export { toConll } from "./writers/conll.ts";
export { jsonLinesOf, toJsonLines } from "./writers/json-lines.ts";
export type { CorpusContents, Written } from "./writers/written.ts";
