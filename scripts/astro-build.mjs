// `astro build`, which has no flag that leaves only warnings and errors.
import { build } from "astro";
import { root } from "./stamp.mjs";

await build({ root, logLevel: "warn" });
