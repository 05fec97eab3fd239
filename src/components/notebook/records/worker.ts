import type { Remote } from "comlink";
import type { Records } from "../../../lib/cells/records.ts";
import type { NotebookContext } from "../context.ts";

export function callRecords<T>(
  { connection }: NotebookContext,
  call: (records: Remote<Records>) => Promise<T>,
): Promise<T> {
  return connection.call((remote) => call(remote.records as unknown as Remote<Records>));
}
