import { hashOf } from "../core/hash.ts";
import { type Job, type Resource, resource } from "../core/jobs.ts";
import type { OfferedEncoder } from "../models/transformer/catalogue.ts";
import type { Encoder, EncoderConfig } from "../models/transformer/encoder.ts";

/** A pretrained encoder as a study takes it. Jobs can be planned, and their cost told, before its weights are at hand. */
export interface EncoderSource {
  title: string;
  config: EncoderConfig;
  pieces: number;
  input: Resource<{ encoder?: Encoder }>;
}

const NO_WEIGHTS = {};

export function offeredSource(
  { id, revision, title, config, pieces }: OfferedEncoder,
  encoder?: Encoder,
): EncoderSource {
  return { title, config, pieces, input: { key: hashOf([id, revision]), value: encoder ? { encoder } : NO_WEIGHTS } };
}

/** Whether any of these jobs starts from a pretrained encoder whose weights are not at hand. */
export function lackWeights(jobs: readonly Job[]): boolean {
  return jobs.some(({ inputs }) =>
    Object.values(inputs).some((input) => "value" in input && input.value === NO_WEIGHTS),
  );
}

/** A folder's name is the reader's own, so exhibits give the encoder's shape in its place. */
export function ownSource(encoder: Encoder): EncoderSource {
  const { config, vocabulary } = encoder;
  const title = `your encoder (${config.layers} layers × ${config.hidden})`;
  return {
    title,
    config,
    pieces: vocabulary.length,
    input: { ...resource({ ...encoder, name: "" }), value: { encoder } },
  };
}
