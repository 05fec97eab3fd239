import { find } from "../../dom.ts";
import type { NotebookContext } from "../context.ts";
import { RecordsFold } from "./fold.ts";
import { VerifyBox } from "./verify.ts";

export function attachRecords(context: NotebookContext): void {
  new RecordsFold(find(document, "[data-records]"), context);
  for (const cell of context.cells) new VerifyBox(cell, context);
}
