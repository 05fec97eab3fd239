import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { groupBy, range } from "../../lib/core/collections.ts";
import { InputError } from "../../lib/core/errors.ts";
import { hashOf } from "../../lib/core/hash.ts";
import { hyphenated, type Settings } from "../../lib/core/parameters.ts";
import { listed } from "../../lib/core/wording.ts";
import type { Study } from "../../lib/studies/study.ts";
import { plain } from "../../platform/node/log.ts";
import { EXTENSION, type Shard, unpackShard } from "./file.ts";

export interface FoundShard extends Shard {
  file: string;
}

const MOST_NAMED = 20;
const AGAIN = "Leave out the one that is of another run, or run it again with the flags of the rest.";

/** All the shards of one run, in order, from files and folders. Anything else is refused. */
export async function gatherShards(study: Study, paths: string[]): Promise<FoundShard[]> {
  const shards: FoundShard[] = [];
  for (const file of await shardFiles(study, paths)) shards.push({ ...unpackShard(await readFile(file), file), file });
  if (!shards.length) {
    throw new InputError(
      `There is no shard of the ${study.id} study in ${listed(paths)}.`,
      "After --merge, name the folders that `run --shard` wrote to.",
    );
  }
  const stray = shards.find((shard) => shard.study !== study.id);
  if (stray) throw new InputError(`This is a shard of the ${stray.study} study.`, "Leave it out.", stray);
  // The odd one out is the one to blame, so each is held against one of the commonest kind.
  const kinds = groupBy(shards, (shard) => hashOf([shard.partition, shard.exhibits, shard.lacksEncoder]));
  const [[usual]] = [...kinds.values()].sort((a, b) => b.length - a.length);
  for (const shard of shards) checkAlike(study, shard, usual);
  checkWhole(shards, usual.count);
  return shards.sort((a, b) => a.index - b.index);
}

/** Each of the given settings that is not the shard's, in words. How results are drawn does not count. */
export function otherSettings({ parameters }: Study, { settings }: Shard, given: Settings): string[] {
  return Object.entries(given).flatMap(([name, value]) =>
    value === settings[name] || parameters[name]?.display
      ? []
      : plain(`--${hyphenated(name)} ${settings[name] ?? "unset"}, not ${value}`),
  );
}

/** A folder may also hold the shards of the other study, and may be named twice. */
async function shardFiles(study: Study, paths: string[]): Promise<string[]> {
  const others = Object.keys(NOTEBOOKS).filter((id) => id !== study.id);
  const isOwn = (name: string): boolean =>
    name.endsWith(EXTENSION) && !name.startsWith(".") && !others.some((id) => name.startsWith(`${id}-`));
  const files = new Map<string, string>();
  for (const path of paths) {
    const names = (await stat(path)).isDirectory() ? (await readdir(path)).filter(isOwn).sort() : undefined;
    for (const file of names?.map((name) => join(path, name)) ?? [path]) files.set(await realpath(file), file);
  }
  return [...files.values()];
}

function checkAlike(study: Study, shard: FoundShard, usual: FoundShard): void {
  const refuse = (fault: string, remedy = AGAIN): InputError => new InputError(fault, remedy, shard);
  if (shard.count !== usual.count)
    throw refuse(`This is one of ${shard.count} shards, and ${usual.file} is one of ${usual.count}.`);
  const settings = otherSettings(study, shard, usual.settings);
  if (settings.length) throw refuse(`This shard has other settings than ${usual.file}: ${settings.join("; ")}.`);
  if (shard.corpus !== usual.corpus) throw refuse(`This shard was run on another corpus than ${usual.file}.`);
  const [own, theirs] = [shard, usual].map(({ exhibits }) => listed(Object.keys(exhibits)));
  if (own !== theirs) throw refuse(`This shard is for ${own}, and ${usual.file} is for ${theirs}.`);
  if (shard.lacksEncoder !== usual.lacksEncoder) {
    const [without, other] = shard.lacksEncoder ? [shard, usual] : [usual, shard];
    throw new InputError(
      `This shard left out the transformer, as the encoder could not be had, and ${other.file} did not.`,
      "Run it again where the encoder is at hand, or run every shard with --models crf,bilstm.",
      without,
    );
  }
  if (shard.partition !== usual.partition || hashOf(shard.exhibits) !== hashOf(usual.exhibits)) {
    throw refuse(
      `This shard is of other jobs than ${usual.file}.`,
      "Run every shard with one release of Spanbook, and with the same unlabelled notes, vectors, terms and encoders.",
    );
  }
}

function checkWhole(shards: FoundShard[], count: number): void {
  const byIndex = groupBy(shards, ({ index }) => index);
  for (const [index, copies] of byIndex) {
    if (copies.length === 1) continue;
    const files = listed(copies.map(({ file }) => file));
    throw new InputError(`Shard ${index} of ${count} is there more than once: ${files}.`, "Keep one of them.");
  }
  const missing = range(count).flatMap((i) => (byIndex.has(i + 1) ? [] : String(i + 1)));
  if (!missing.length) return;
  const more = missing.length > MOST_NAMED ? [`${missing.length - MOST_NAMED} more`] : [];
  const named = listed([...missing.slice(0, MOST_NAMED), ...more]);
  throw new InputError(
    missing.length > 1 ? `Shards ${named} of ${count} are missing.` : `Shard ${named} of ${count} is missing.`,
    `Name every folder after --merge, or run --shard ${missing[0]}/${count}${missing.length > 1 ? " and the rest" : ""}.`,
  );
}
