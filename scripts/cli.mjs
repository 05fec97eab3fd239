#!/usr/bin/env node
import { prepareCli } from "./steps.mjs";

await prepareCli();
// npm runs a script in the package's folder, but paths are relative to where the user stands.
if (process.env.npm_lifecycle_event === "cli" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import("../build/cli/main.js");
