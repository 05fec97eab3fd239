import type { NotebookContext } from "../context.ts";

export function attachEditors(_context: NotebookContext): void {}
