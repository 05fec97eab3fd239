// For the build alone.
import { defaultModel } from "../../lib/pipeline/default.ts";
import { type OpenModel, openModel } from "../../lib/pipeline/model.ts";
import { filesAt } from "../../platform/node/files.ts";

let opened: Promise<OpenModel> | undefined;

/** The paths are from the project's root, where the site is built: a bundled page cannot tell where its source lay. */
async function open(): Promise<OpenModel> {
  const [[rules], [crf]] = [await filesAt("build/default/rules.model"), await filesAt("build/default/crf.model")];
  return openModel(await defaultModel({ rules, crf }), {});
}

/** The default de-identifier, opened once for all pages. */
export function builtDefault(): Promise<OpenModel> {
  opened ??= open();
  return opened;
}
