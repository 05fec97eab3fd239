// What a dot plot is given to draw.
import type { SymbolType } from "@observablehq/plot";
import type { DrillTarget } from "../studies/drill/subject.ts";

export interface SeriesMark {
  symbol: SymbolType;
  colour: string;
}

export interface Dot {
  /** Left out where a chart has only one. */
  series?: string;
  value: number | null;
  low?: number | null;
  high?: number | null;
  drill?: DrillTarget;
}

export interface DotRow {
  name: string;
  /** What sets it apart from neighbours of the same name. It is written quietly. */
  detail?: string;
  /** A heading, which neighbouring rows share. */
  group?: string;
  /** Its values are the paper's, and are drawn hollow. */
  published?: boolean;
  dots: Dot[];
}

export interface DotChart {
  /** What is measured. */
  title: string;
  rows: DotRow[];
  /** In the order of their marks. By default, as they first appear. */
  series?: string[];
  /** By default, the four `MARKS`. */
  marks?: SeriesMark[];
  /** The words over each series' values, where its name is too long. */
  columns?: string[];
  /** Whether a line joins a row's dots, or a single series to the reference. By default one does. */
  isJoined?: boolean;
  /** A value to rule: zero, among changes. */
  reference?: number;
  /** Values that the scale must take in. Charts share a scale by giving the `endsOf` all their rows. */
  also?: number[];
  format?(value: number): string;
  /** The ticks, where they are not plain numbers. */
  tickFormat?(value: number): string;
  /** Written in a row that has no value. */
  absent?: string;
}
