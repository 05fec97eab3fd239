import { Zip, ZipPassThrough } from "fflate";
import { LIMITS } from "../core/limits.ts";
import { sum } from "../core/math.ts";
import { chunksIn } from "../models/lazy-file.ts";
import { onnxFiles } from "../models/transformer/onnx/files.ts";
import { weightFiles } from "../models/transformer/weight-files.ts";
import { filesOf, type StoredModel, ZIP_TIME } from "./model.ts";

/** A model's folder as a zip, which is never whole in this thread's memory. Weights hardly compress, and are stored. */
export async function zipFolder(model: StoredModel): Promise<{ path: string; file: Blob }> {
  const name = `spanbook-${model.kind.id}`;
  const files = filesOf(model);
  const paths = files.map(({ path }) => path);
  // A browser cannot read XLM-R's weights twice over into one array, and tagging needs no graph beside them.
  const isTooLarge = sum(files.map(({ size }) => size)) > LIMITS.unzippedBytes && weightFiles(paths).length > 0;
  const left = isTooLarge ? onnxFiles(paths) : [];
  const parts: Blob[] = [];
  const blobs = new WeakMap<Uint8Array, Blob>();
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    parts.push(blobs.get(chunk) ?? new Blob([chunk as BlobPart]));
  });
  for (const file of files.filter(({ path }) => !left.includes(path))) {
    const entry = Object.assign(new ZipPassThrough(`${name}/${file.path}`), { mtime: ZIP_TIME });
    zip.add(entry);
    for (const chunk of await chunksIn(file)) {
      // A blob comes as one chunk, which is read only for its checksum.
      if (file.blob) blobs.set(chunk, file.blob);
      entry.push(chunk);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  return { path: `${name}.zip`, file: new Blob(parts) };
}
