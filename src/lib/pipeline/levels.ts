/** The name that stands for the default de-identifier wherever a model's path does. */
export const DEFAULT_MODEL = "default";
export const ONCOLOGY_MODEL = "default-oncology";
export type ReadyMade = typeof DEFAULT_MODEL | typeof ONCOLOGY_MODEL;
/** The id of its kind, for a page that does not load the registry. */
export const DEFAULT_KIND = "union";

export const LEVELS = ["fast", "thorough"] as const;
export type Level = (typeof LEVELS)[number];
