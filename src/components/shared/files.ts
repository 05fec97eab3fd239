import type { PickedFile } from "../../lib/cells/corpus-store.ts";

/** A file that misses a picker would replace the page, and all results with it. */
export function ignoreStrayDrops(): void {
  for (const type of ["dragover", "drop"]) window.addEventListener(type, (event) => event.preventDefault());
}

export function pickedFiles(files: FileList | null): PickedFile[] {
  return inOrder([...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
}

/** The files of a drop, with folders opened. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? inOrder((await Promise.all(entries.map(filesIn))).flat()) : pickedFiles(files);
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // A folder is listed a batch at a time, until one comes back empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return (await Promise.all(children.map(filesIn))).flat();
    children.push(...batch);
  }
}

/** Browsers list a folder in any order. The command line's order makes the same folds. */
function inOrder(files: PickedFile[]): PickedFile[] {
  const key = ({ path }: PickedFile): string => path.replaceAll("/", "\0");
  return files.sort((a, b) => (key(a) < key(b) ? -1 : 1));
}
