import { isInputError } from "../lib/core/errors.ts";
import { DEFAULT_ENCODER, offeredEncoder } from "../lib/models/transformer/catalogue.ts";
import { type EncoderSource, offeredSource, ownSource } from "../lib/studies/encoders.ts";
import type { Role } from "../lib/studies/study.ts";
import { isHubModel, loadEncoder } from "./hub.ts";
import { plain } from "./io.ts";

async function sourceNamed(name: string): Promise<EncoderSource> {
  const offered = isHubModel(name) ? offeredEncoder(name) : undefined;
  const encoder = await loadEncoder(name);
  return offered ? offeredSource(offered, encoder) : ownSource(encoder);
}

/** Gives nothing, and says why, if the default encoder cannot be had and the transformer was never asked for by name. */
export async function loadEncoders(
  roles: readonly Role[],
  flag: (name: string) => string | undefined,
  isOptional: boolean,
): Promise<Record<string, EncoderSource> | undefined> {
  const sources: Record<string, EncoderSource> = {};
  try {
    for (const [i, { id }] of roles.entries()) {
      const name = flag(id) ?? (i ? undefined : DEFAULT_ENCODER.key);
      if (name) sources[id] = await sourceNamed(name);
    }
    return sources;
  } catch (error) {
    if (!isOptional || !isInputError(error) || roles.some(({ id }) => flag(id))) throw error;
    console.error(plain(`warning: The transformer is left out. ${error.message}`));
  }
}
