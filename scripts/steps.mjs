// The set-up steps. Each does nothing when its inputs are unchanged, and none writes to standard output.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root, whenStale } from "./stamp.mjs";

export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new Error(`"${[command, ...args].join(" ")}" failed${error ? `: ${error.message}` : "."}`);
}

export async function prepareCli() {
  await whenStale("node_modules/.spanbook-stamp", ["package-lock.json"], () => {
    console.error("Installing dependencies…");
    run("npm", ["install", "--no-save", "--include=dev"], { shell: process.platform === "win32" });
  });
  await import("./kernels.mjs");
  const inputs = ["src/lib", "src/cli", "synthetic-data", "assembly/build", "package.json", "scripts/steps.mjs"];
  await whenStale("build/cli/stamp", inputs, async () => {
    const { build } = await import("esbuild");
    await build({
      absWorkingDir: root,
      entryPoints: ["src/cli/main.ts", "src/cli/compute.ts", "src/cli/publish.ts"],
      outdir: "build/cli",
      bundle: true,
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20",
    });
  });
}

/** Adds the pretrained encoders to a built site, downloading those that it lacks. */
export function publishEncoders(site) {
  run(process.execPath, [join(root, "build/cli/publish.js"), site]);
}

export async function prepareSite() {
  const inputs = [
    "src",
    "synthetic-data",
    "assembly/build",
    "snapshots",
    "public",
    "astro.config.mjs",
    "scripts/offline.mjs",
    "scripts/onnx-runtime.mjs",
    "package-lock.json",
  ];
  let isBuilt = false;
  await whenStale("dist/.stamp", inputs, () => {
    console.error("Building the site…");
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };
    run(process.execPath, [join(root, "node_modules/astro/astro.js"), "build"], { env });
    isBuilt = true;
  });
  // A build does this itself. Otherwise the network may be back, or another encoder wanted.
  if (!isBuilt) publishEncoders(join(root, "dist"));
}
