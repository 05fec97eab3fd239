import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Runs `build` unless it last succeeded on the same `inputs`. The stamp lies among the outputs, and goes with them. */
export async function whenStale(stamp, inputs, build) {
  const digest = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input)))) {
    digest.update(relative(root, file)).update(readFileSync(file));
  }
  const current = digest.digest("hex");
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === current) return;
  await build();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, current);
}
