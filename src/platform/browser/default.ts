import crf from "../../../build/default/crf.model?url";
import oncology from "../../../build/default/oncology.model?url";
import rules from "../../../build/default/rules.model?url";
import { InputError } from "../../lib/core/errors.ts";
import { memoryFile, type SourceFile } from "../../lib/corpus/source.ts";
import { defaultModel } from "../../lib/pipeline/default.ts";
import { DEFAULT_MODEL, ONCOLOGY_MODEL, type ReadyMade } from "../../lib/pipeline/levels.ts";
import { readModel, type StoredModel } from "../../lib/pipeline/model.ts";

async function fetched(address: string, signal: AbortSignal): Promise<SourceFile> {
  try {
    const response = await fetch(new URL(address, import.meta.url), { signal });
    if (!response.ok) throw new Error(response.statusText);
    return memoryFile(address, new Uint8Array(await response.arrayBuffer()));
  } catch {
    throw new InputError("The ready-made model could not be fetched from this site.", "Reload the page.");
  }
}

const READY_MADE: Record<ReadyMade, { addresses: string[]; read(files: SourceFile[]): Promise<StoredModel> }> = {
  [DEFAULT_MODEL]: { addresses: [rules, crf], read: (files) => defaultModel({ rules: files[0], crf: files[1] }) },
  [ONCOLOGY_MODEL]: { addresses: [oncology], read: readModel },
};

export async function fetchDefault(which: ReadyMade, signal: AbortSignal): Promise<StoredModel> {
  const { addresses, read } = READY_MADE[which];
  return read(await Promise.all(addresses.map((address) => fetched(address, signal))));
}
