import { isRounded } from "../../corpus/formats/records.ts";
import { isMissing } from "../../corpus/formats/tables/delimited.ts";

/** All who have one of these in place of an id would become one patient. */
const NO_ID = /^(?:n\/?a|none|null|nan|unknown|\?+|#[A-Z/0]+[!?])$/i;
/** 4821300.0 from pandas, and 4,821,300 from a spreadsheet. */
const FORMATTED = /^(?:\d+|[1-9]\d{0,2}(?:[, ]\d{3})+|[1-9]\d{0,2}(?:\.\d{3}){2,})(?:[.,]00?)?$/;
const EXPONENT = /^\d\.\d+e\+\d\d$/i;

/** An id without the format that a program gave it, so that it still joins another table and is found in a note. */
export function plainId(cell = ""): string | undefined {
  const id = cell.normalize("NFKC").trim();
  if (isMissing(id) || NO_ID.test(id)) return undefined;
  if (EXPONENT.test(id) && !isRounded(id) && Number.isSafeInteger(Number(id))) return String(Number(id));
  return FORMATTED.test(id) ? id.replace(/[.,]00?$|\D/g, "") : id;
}
