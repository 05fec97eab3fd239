/** The name that stands for the default de-identifier wherever a model's path does. */
export const DEFAULT_MODEL = "default";

export const LEVELS = ["fast", "thorough"] as const;
export type Level = (typeof LEVELS)[number];
