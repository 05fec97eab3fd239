import { contextOf, type Exhibit, sourceOf } from "../../../lib/cells/exhibit.ts";
import type { Parameters, Settings } from "../../../lib/core/parameters.ts";
import type { Given } from "../../../workers/sandbox/protocol.ts";

export function givenOf(exhibit: Exhibit, stored: boolean, parameters: Parameters, current: Settings = {}): Given {
  const { findings, caveats } = exhibit;
  return { findings, context: contextOf(exhibit, parameters, current), source: sourceOf(exhibit, stored), caveats };
}
