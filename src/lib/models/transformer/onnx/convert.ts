// Graphs for folders that have only weights.
import { folderOf } from "../../../corpus/paths.ts";
import type { SourceFile } from "../../../corpus/source.ts";
import { ModelFolder } from "../../folder.ts";
import { readConfig } from "../config.ts";
import { encoderShapes, type Weight, WORD_EMBEDDINGS } from "../encoder.ts";
import { FolderWeights } from "../folder-weights.ts";
import { type ExportOptions, toOnnx } from "./export.ts";
import { onnxFiles } from "./files.ts";

export interface Converted {
  folder: ModelFolder;
  /** The word embeddings, if the graph takes their rows as an input. */
  embeddings?: Weight;
}

/** The folder with a graph made from its weights, in place of any that it has. Without `classes`, of the bare encoder. */
export async function converted(
  folder: ModelFolder,
  classes?: number,
  options: ExportOptions = {},
): Promise<Converted> {
  const { architecture, config, pieces } = await readConfig(folder);
  const stored = await FolderWeights.open(folder, architecture);
  const weights = stored.take(encoderShapes(config, pieces));
  const graph = toOnnx({ config, weights }, classes ? stored.classifier(classes, config.hidden) : undefined, options);
  const replaced = onnxFiles([...folder.files.keys()]);
  const files: SourceFile[] = [...folder.files].flatMap(([name, file]) => (replaced.includes(name) ? [] : file));
  for (const file of graph) files.push({ ...file, path: folderOf(folder.file("config.json").path) + file.path });
  return { folder: new ModelFolder(files), embeddings: options.sharesWeights ? weights[WORD_EMBEDDINGS] : undefined };
}
