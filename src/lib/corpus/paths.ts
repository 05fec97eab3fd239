export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Only a short ending that starts with a letter is an extension, so "report 1.2" stays whole. */
export function withoutExtension(path: string): string {
  return path.replace(/(?<=[^/])\.[a-z][a-z\d]{0,7}$/i, "");
}

export function stemOf(path: string): string {
  return withoutExtension(baseName(path));
}

/** For each path, its folders beneath the deepest one that all the paths share. */
export function ownFolders(paths: Iterable<string>): Map<string, string[]> {
  const folders = [...new Set(paths)].map((path) => ({ path, parts: path.split("/").slice(0, -1) }));
  const first = folders[0]?.parts ?? [];
  let shared = 0;
  while (shared < first.length && folders.every(({ parts }) => parts[shared] === first[shared])) shared++;
  return new Map(folders.map(({ path, parts }) => [path, parts.slice(shared).filter((part) => !/^\.*$/.test(part))]));
}

export function withoutTxt(name: string): string {
  return name.replace(/(?<=.)\.txt$/i, "");
}

/** File systems differ on case and on how accents are written. */
export function foldedPath(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

/** Tools add their own extension to a note's name, as in "ct-1.txt.xmi". */
export function documentId(path: string): string {
  return withoutTxt(stemOf(path));
}
