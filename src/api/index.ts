// What `import … from "spanbook"` gives. A signature in these files names only the types of types.ts.
export { load, score } from "./corpus.ts";
export { mentions } from "./mentions.ts";
export { openModel, saveModel, tag } from "./model.ts";
export { phenotype } from "./phenotype.ts";
export { redact, redactTable } from "./redact.ts";
export { train } from "./train.ts";
export type * from "./types.ts";
