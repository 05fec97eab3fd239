import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file lies a level deeper in the sources than in the bundle, which is in build/cli. */
const ROOT = fileURLToPath(new URL(import.meta.url.endsWith(".ts") ? "../../../" : "../../", import.meta.url));

export const SITE = join(ROOT, "dist");
export const DEFAULT_MODELS = join(ROOT, "build/default");
export const KERNEL_THREAD = join(ROOT, "build/cli/kernels.js");

/** A checkout has its own. An installed package, which has no sources, may be read-only or shared. */
export function cacheFolder(): string {
  if (existsSync(join(ROOT, "src/cli"))) return join(ROOT, ".cache");
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual: Record<string, string | undefined> = { darwin: join(homedir(), "Library/Caches"), win32: LOCALAPPDATA };
  return join(XDG_CACHE_HOME || usual[process.platform] || join(homedir(), ".cache"), "spanbook");
}

export function modelCache(): string {
  return process.env.SPANBOOK_MODELS || join(cacheFolder(), "models");
}

/** Where public data sets are looked for before they are downloaded. */
export function corporaFolder(): string {
  return process.env.SPANBOOK_CORPORA || join(ROOT, "../shared/corpora");
}
