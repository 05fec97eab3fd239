import { blobSources } from "../../corpus/source.ts";
import type { Encoder } from "./encoder.ts";
import { readEncoder } from "./read.ts";

/** An encoder's folder as a page hands it to a worker. Sending it copies no bytes. */
export interface PickedEncoder {
  /** Its hub id, or the name of the reader's folder. */
  name: string;
  /** Differs whenever the content does, and holds no name of the reader's. */
  id: string;
  files: { path: string; file: Blob }[];
}

export function pickedEncoder({ name, files }: PickedEncoder): Promise<Encoder> {
  return readEncoder(blobSources(files), name);
}
