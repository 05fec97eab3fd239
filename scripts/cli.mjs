#!/usr/bin/env node
import { existsSync } from "node:fs";

const has = (path) => existsSync(new URL(path, import.meta.url));

// A checkout builds itself. The package comes built, and without the set-up.
if (has("./steps.mjs")) {
  await (await import("./steps.mjs")).prepareCli();
  // npm runs a script in the package's folder, but paths are relative to where the user stands.
  if (process.env.npm_lifecycle_event === "cli" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
} else if (!has("../build/cli/main.js")) {
  console.error(
    "error: Spanbook was packed without being built. Pack or install it again with --ignore-scripts=false.",
  );
  process.exit(1);
}
await import("../build/cli/main.js");
