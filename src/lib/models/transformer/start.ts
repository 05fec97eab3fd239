// The weights that a training starts from. They are views of a file's bytes, and may be overwritten only if those are
// a fresh copy.
import { InputError } from "../../core/errors.ts";
import { ModelFolder } from "../folder.ts";
import type { EncoderFiles, TrainRequest } from "../kind.ts";
import type { EncoderSize } from "./costs.ts";
import type { Encoder, TransformerModel } from "./encoder.ts";
import { areFresh, readEncoder, readEncoderSize } from "./read.ts";

type Request = Pick<TrainRequest<TransformerModel>, "encoder" | "from">;

export interface StartingEncoder {
  encoder: Encoder;
  inPlace?: boolean;
}

export function requireEncoder({ encoder }: Pick<Request, "encoder">): EncoderFiles {
  if (encoder) return encoder;
  throw new InputError("This kind of model needs a pretrained encoder.", "Choose one.");
}

export async function startingEncoder({ from, ...request }: Request): Promise<StartingEncoder> {
  if (from) return { encoder: from.encoder, inPlace: from.isFresh };
  const given = requireEncoder(request);
  const files = await given.files("safetensors");
  return { encoder: await readEncoder(files, given.name), inPlace: areFresh(files) };
}

export async function startingSize({ from, ...request }: Request): Promise<EncoderSize> {
  if (from) return { config: from.encoder.config, pieces: from.encoder.vocabulary.length, inPlace: from.isFresh };
  const files = await requireEncoder(request).files("safetensors");
  return { ...(await readEncoderSize(new ModelFolder(files))), inPlace: areFresh(files) };
}
