import type { NotebookContext } from "../context.ts";

export function attachRecords(_context: NotebookContext): void {}
