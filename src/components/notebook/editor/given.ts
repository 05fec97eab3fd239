import { type Exhibit, sourceOf } from "../../../lib/cells/exhibit.ts";
import { type Parameters, resolveSettings, type Settings } from "../../../lib/core/parameters.ts";
import type { Given } from "../../../workers/sandbox/protocol.ts";

/** Of `current`, only the settings that change how an exhibit is drawn are used. */
export function givenOf(exhibit: Exhibit, stored: boolean, parameters: Parameters, current: Settings = {}): Given {
  const { findings, caveats, record } = exhibit;
  const display = Object.fromEntries(Object.entries(current).filter(([name]) => parameters[name].display));
  const settings = { ...resolveSettings(parameters), ...record.settings, ...display };
  return {
    findings,
    context: { synthetic: record.synthetic, settings },
    source: sourceOf(exhibit, stored),
    caveats,
  };
}
