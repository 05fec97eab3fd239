/** What became of a table's column. `date` is shifted, or under Safe Harbor cut to its year. */
export interface ColumnOutcome {
  name: string;
  treatment: "text" | "id" | "date" | "kept" | "left out";
  /** What a column that is kept or left out seems to hold, if that is unsafe to keep. */
  holds?: "identifiers" | "free text";
}
