import { type Exhibit, sourceOf } from "../../../lib/cells/exhibit.ts";
import type { Settings } from "../../../lib/core/parameters.ts";
import type { Given } from "../../../workers/sandbox/protocol.ts";

/** `display` are the present values of the settings that change only how an exhibit is drawn. */
export function givenOf(exhibit: Exhibit, stored: boolean, display: Settings = {}): Given {
  const { findings, caveats, record } = exhibit;
  return {
    findings,
    context: { synthetic: record.synthetic, settings: { ...record.settings, ...display } },
    source: sourceOf(exhibit, stored),
    caveats: [...findings.notes, ...caveats],
  };
}
