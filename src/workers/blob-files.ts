import type { SourceFile } from "../lib/corpus/source.ts";

/** A file that can be sent to a worker without being read. */
export interface BlobFile {
  path: string;
  blob: Blob;
}

export function blobFiles(files: readonly SourceFile[]): Promise<BlobFile[]> {
  return Promise.all(
    files.map(async (file) => ({ path: file.path, blob: new Blob([(await file.bytes()) as BlobPart]) })),
  );
}

export function sourcesOf(files: readonly BlobFile[]): SourceFile[] {
  return files.map(({ path, blob }) => ({
    path,
    size: blob.size,
    bytes: async () => new Uint8Array(await blob.arrayBuffer()),
  }));
}
