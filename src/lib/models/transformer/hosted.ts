/** Where a built site lists its encoders. Chunks lie beside it. */
export const MANIFEST_PATH = "models/index.json";

export interface HostedChunk {
  /** Relative to the manifest, and made of the hash, so that a chunk never changes under its name. */
  name: string;
  size: number;
  sha256: string;
}

/** An encoder that a copy of the site serves. Each file is its chunks, joined. */
export interface HostedEncoder {
  key: string;
  id: string;
  revision: string;
  title: string;
  files: { path: string; chunks: HostedChunk[] }[];
}

export interface Manifest {
  encoders: HostedEncoder[];
}

export function chunksOf({ files }: HostedEncoder): HostedChunk[] {
  return files.flatMap(({ chunks }) => chunks);
}

export function hostedBytes(encoder: HostedEncoder): number {
  return chunksOf(encoder).reduce((bytes, { size }) => bytes + size, 0);
}
