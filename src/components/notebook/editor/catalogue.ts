export interface CellProgram {
  /** The file that its relative imports start from, under src/lib. */
  path: string;
  code: string;
}

/** The code that a notebook's editors open with. The build writes it to `sandbox/STUDY.json`. */
export interface Catalogue {
  exhibits: Record<string, { drawing?: CellProgram; starter: CellProgram }>;
  /** For cells of the reader's own, by name. */
  examples: Record<string, CellProgram>;
}
