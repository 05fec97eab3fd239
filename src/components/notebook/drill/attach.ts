import type { NotebookContext } from "../context.ts";

export function attachDrillDown(_context: NotebookContext): void {}
