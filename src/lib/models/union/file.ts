import { z } from "zod";
import type { SourceFile } from "../../corpus/source.ts";
import { damagedModel, modelFiles, newerModel, readModelFile } from "../file.ts";
import { ModelFolder } from "../folder.ts";

const VERSION = 1;
const Content = z.object({ taught: z.array(z.string()) });

/** Each member's own files lie in a folder of its name. */
export interface UnionFiles {
  rules: ModelFolder;
  crf: ModelFolder;
  /** Annotated phrases, in small letters, that the rules would have vetoed. */
  taught: string[];
}

export function unionFiles({ taught, ...members }: UnionFiles): SourceFile[] {
  return [
    ...modelFiles({ kind: "union", version: VERSION, content: { taught }, arrays: {} }),
    ...Object.entries(members).flatMap(([name, { files }]) =>
      Array.from(files, ([path, file]) => ({ ...file, path: `${name}/${path}` })),
    ),
  ];
}

export async function readUnion(folder: ModelFolder): Promise<UnionFiles> {
  const { version, content } = await readModelFile(folder);
  if (version > VERSION) throw newerModel(folder.path);
  const [rules, crf] = ["rules/", "crf/"].map(
    (name) => new ModelFolder([...folder.files].flatMap(([path, file]) => (path.startsWith(name) ? file : []))),
  );
  const { data } = Content.safeParse(content);
  if (!data || !rules.files.size || !crf.files.size) throw damagedModel(folder.path);
  return { rules, crf, ...data };
}
