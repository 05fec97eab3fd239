import { vectorSource } from "../features/lexicons/vector-source.ts";
import { ENCODERS } from "../models/transformer/catalogue.ts";
import { pickedEncoder } from "../models/transformer/picked.ts";
import { readTerms } from "../models/transformer/terms.ts";
import { type EncoderSource, offeredSource, ownSource } from "../studies/encoders.ts";
import type { Study, StudyInputs } from "../studies/study.ts";
import type { PickedFile } from "./corpus-store.ts";

/** What a reader brings besides corpora: vectors, terms or an encoder. An offered one has no files until it is downloaded. */
export interface Extra {
  id?: string;
  name?: string;
  files: PickedFile[];
}

/** The inputs with an extra in its role, or with that role empty. */
export async function withExtra(study: Study, inputs: StudyInputs, role: string, extra?: Extra): Promise<StudyInputs> {
  if (study.encoders?.some(({ id }) => id === role)) {
    return { ...inputs, encoders: { ...inputs.encoders, [role]: extra && (await encoderSource(extra)) } };
  }
  const [picked] = extra?.files ?? [];
  if (role === study.terms?.id) {
    return { ...inputs, terms: picked && readTerms(new Uint8Array(await picked.file.arrayBuffer()), picked.path) };
  }
  const source = picked && vectorSource(picked.path, () => chunksOf(picked.file));
  return { ...inputs, vectors: { ...inputs.vectors, [role]: source } };
}

async function encoderSource({ id = "", name = "the encoder", files }: Extra): Promise<EncoderSource> {
  const offered = ENCODERS.find((each) => id === `${each.id}@${each.revision}`);
  if (offered && !files.length) return offeredSource(offered);
  const encoder = await pickedEncoder({ id, name, files });
  return offered ? offeredSource(offered, encoder) : ownSource(encoder);
}

async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}
