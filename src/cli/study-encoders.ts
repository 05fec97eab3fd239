import { isInputError } from "../lib/core/errors.ts";
import { DEFAULT_ENCODER, offeredEncoder } from "../lib/models/transformer/catalogue.ts";
import { type EncoderSource, offeredSource, ownSource } from "../lib/studies/encoders.ts";
import type { Study, StudyInputs } from "../lib/studies/study.ts";
import { isHubModel, loadEncoder } from "../platform/node/hub.ts";
import { note } from "../platform/node/log.ts";
import type { CommonOptions } from "./options.ts";
import { flagOf } from "./study-inputs.ts";

async function sourceNamed(name: string): Promise<EncoderSource> {
  const offered = isHubModel(name) ? offeredEncoder(name) : undefined;
  const encoder = await loadEncoder(name);
  return offered ? offeredSource(offered, encoder) : ownSource(encoder);
}

function namesEncoder({ encoders = [] }: Study, options: CommonOptions): boolean {
  return encoders.some(({ id }) => flagOf(options, id));
}

/** Gives nothing, and says why, if the default encoder cannot be had and the transformer was never asked for by name. */
export async function loadEncoders(
  study: Study,
  options: CommonOptions,
  isOptional = false,
): Promise<Record<string, EncoderSource> | undefined> {
  const sources: Record<string, EncoderSource> = {};
  try {
    for (const [i, { id }] of (study.encoders ?? []).entries()) {
      const name = flagOf<string>(options, id) ?? (i ? undefined : DEFAULT_ENCODER.key);
      if (name) sources[id] = await sourceNamed(name);
    }
    return sources;
  } catch (error) {
    if (!isOptional || !isInputError(error) || namesEncoder(study, options)) throw error;
    note(`warning: The transformer is left out. ${error.message}`);
  }
}

/** Enough to plan with: the default encoder's jobs are planned without its weights, and a named one's are not. */
export async function withNamedEncoders(
  study: Study,
  options: CommonOptions,
  inputs: StudyInputs,
): Promise<StudyInputs> {
  return namesEncoder(study, options) ? { ...inputs, encoders: await loadEncoders(study, options) } : inputs;
}
