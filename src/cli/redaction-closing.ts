import type { Redaction, TableRedaction } from "../api/types.ts";
import { InputError } from "../lib/core/errors.ts";
import { sum } from "../lib/core/math.ts";
import { counted } from "../lib/core/wording.ts";
import { NO_GUARANTEE } from "../lib/redaction/options.ts";
import type { Destinations } from "../platform/node/destinations.ts";
import { note } from "../platform/node/log.ts";
import { save, targetOf } from "../platform/node/output.ts";

type Closing = (
  result: Pick<Redaction, "standing" | "report">,
  counts: TableRedaction["counts"],
  place: string,
) => Promise<void>;

/** Checks where the report is to go, and gives the function that writes it and ends the run. */
export async function closing(
  { report: file, out, idTable }: { report?: string; out?: string; idTable?: string },
  destinations: Destinations,
): Promise<Closing> {
  if (file !== undefined) {
    if (!/\.html?$/i.test(file))
      throw new InputError("The report is a page of HTML.", "End its name with .html.", { file });
    await destinations.checkFile(file);
    for (const other of [out, idTable]) {
      if (!other || (await targetOf(other)) !== (await targetOf(file))) continue;
      throw new InputError("The report would replace another output.", "Give it a name of its own.", { file });
    }
  }
  return async ({ standing, report }, { kinds }, place) => {
    const replaced = sum(Object.values(kinds).flatMap((each) => Object.values({ ...each, kept: 0 })));
    note(`Replaced ${counted(replaced, "span")} in ${place}.`);
    if (file && report) {
      await save(file, report);
      note(`The report is in ${file}.`);
    }
    note(standing);
    note(NO_GUARANTEE);
  };
}
