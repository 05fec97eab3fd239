// For the build alone.
import { EXAMPLE_NOTE } from "../../../lib/demos/note.ts";
import { DEFAULT_MODEL } from "../../../lib/pipeline/levels.ts";
import { ModelService } from "../../../lib/tools/try/model-service.ts";
import { builtDefault } from "../../demos/default-model.ts";
import { RedactionSettings } from "./redaction-settings.ts";
import type { TaggedDocument } from "./tagging.ts";

/** What the page's own worker would make of the example note, under the choices that the page opens with. */
export async function redactedExample(): Promise<TaggedDocument> {
  const quiet = (): void => {};
  const service = new ModelService({}, () => Promise.reject(new Error("The build trains nothing.")), builtDefault);
  const model = await service.default(DEFAULT_MODEL, 0, quiet);
  return service.tag({ ...new RedactionSettings().options, model, text: EXAMPLE_NOTE }, 0, quiet);
}
