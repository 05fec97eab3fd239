import type { PickedFile } from "../../cells/corpus-store.ts";
import { blobOf } from "../../models/lazy-file.ts";
import { zipFolder } from "../../pipeline/folder-zip.ts";
import { filesOf, type StoredModel, zipModel } from "../../pipeline/model.ts";

/** A blob for each file, so that opening the model reads only those that it needs. */
export async function modelBlobs(model: StoredModel): Promise<PickedFile[]> {
  const files: PickedFile[] = [];
  for (const file of filesOf(model)) files.push({ path: file.path, file: await blobOf(file) });
  return files;
}

/** The one file that a reader saves. */
export async function modelFile(model: StoredModel): Promise<PickedFile> {
  if (model.kind.savedAs === "folder") return zipFolder(model);
  const { name, bytes } = await zipModel(model);
  return { path: name, file: new Blob([bytes as BlobPart]) };
}
