import crf from "../../../build/default/crf.model?url";
import rules from "../../../build/default/rules.model?url";
import { InputError } from "../../lib/core/errors.ts";
import { memoryFile, type SourceFile } from "../../lib/corpus/source.ts";
import { defaultModel } from "../../lib/pipeline/default.ts";
import type { StoredModel } from "../../lib/pipeline/model.ts";

async function fetched(address: string, signal: AbortSignal): Promise<SourceFile> {
  try {
    const response = await fetch(new URL(address, import.meta.url), { signal });
    if (!response.ok) throw new Error(response.statusText);
    return memoryFile(address, new Uint8Array(await response.arrayBuffer()));
  } catch {
    throw new InputError("The default de-identifier could not be fetched from this site.", "Reload the page.");
  }
}

export async function fetchDefault(signal: AbortSignal): Promise<StoredModel> {
  const files = await Promise.all([rules, crf].map((address) => fetched(address, signal)));
  return defaultModel({ rules: files[0], crf: files[1] });
}
