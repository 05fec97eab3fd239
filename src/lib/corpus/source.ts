/** A file on disk, in a zip or picked in a page. */
export interface SourceFile {
  /** With "/" separators, as the user would name it. */
  path: string;
  size: number;
  bytes(): Promise<Uint8Array>;
  /** Set where each call of `bytes` gives a new copy, which its caller may change. */
  isFresh?: true;
  /** Where it is a blob. A browser has limited room for those, and one that is made of others takes no more. */
  blob?: Blob;
}

export function memoryFile(path: string, content: string | Uint8Array): SourceFile {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return { path, size: bytes.length, bytes: async () => bytes };
}

export function blobSources(files: readonly { path: string; file: Blob }[]): SourceFile[] {
  return files.map(({ path, file }) => ({
    path,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
    isFresh: true,
    blob: file,
  }));
}
