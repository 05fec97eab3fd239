export { toBrat } from "./writers/brat.ts";
export { toConll } from "./writers/conll.ts";
export { toJsonLines } from "./writers/json-lines.ts";
