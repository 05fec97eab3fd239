// The set-up steps. Each does nothing when its inputs are unchanged, and none writes to standard output.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundleDefaultModels, DEFAULT_MODELS } from "./default-models.mjs";
import { root, whenStale } from "./stamp.mjs";

export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new Error(`"${[command, ...args].join(" ")}" failed${error ? `: ${error.message}` : "."}`);
}

export async function prepareCli() {
  await whenStale("node_modules/.spanbook-stamp", ["package-lock.json"], () => {
    console.error("Installing dependencies…");
    // An npm that called us hands down its own flags, such as those of `install --global` or `pack --dry-run`.
    const flags = ["--no-save", "--include=dev", "--ignore-scripts", "--no-global", "--no-dry-run", "--prefix=."];
    run("npm", ["install", ...flags], { shell: process.platform === "win32" });
  });
  await import("./kernels.mjs");
  const sources = ["src/lib", "src/platform", "src/cli", "src/api", "synthetic-data", "assembly/build"];
  const inputs = [...sources, "package.json", "package-lock.json", "scripts/steps.mjs", "scripts/default-models.mjs"];
  await whenStale("build/cli/stamp", inputs, async () => {
    const { build } = await import("esbuild");
    const options = {
      absWorkingDir: root,
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20",
      metafile: true,
    };
    const { metafile } = await build({
      ...options,
      entryPoints: [
        "src/cli/main.ts",
        "src/cli/compute.ts",
        "src/cli/kernels.ts",
        "src/cli/publish.ts",
        "src/api/index.ts",
      ],
      entryNames: "[name]",
      outdir: "build/cli",
      splitting: true,
    });
    // Earlier builds leave their chunks behind.
    for (const name of readdirSync(join(root, "build/cli"))) {
      if (!metafile.outputs[`build/cli/${name}`]) rmSync(join(root, "build/cli", name), { force: true });
    }
    await bundleDefaultModels(build, options);
  });
  for (const { name, program, model, reads } of DEFAULT_MODELS) {
    await whenStale(`build/default/${name}.stamp`, [program, ...reads], () => {
      console.error(`Building a ready-made model (${name})…`);
      run(process.execPath, [program, model, ...reads]);
    });
  }
}

/** Adds the pretrained encoders and the public data sets to a built site, downloading those that it lacks. */
export function publishDownloads(site) {
  run(process.execPath, [join(root, "build/cli/publish.js"), site]);
}

/** Says whether it built the site. `variables` are added to the build's environment. */
export async function buildSite(variables = {}) {
  const inputs = [
    "src",
    "synthetic-data",
    "assembly/build",
    "build/default",
    "snapshots",
    "public",
    "docs",
    "README.md",
    "astro.config.mjs",
    "scripts",
    "package-lock.json",
  ];
  let isBuilt = false;
  await whenStale("dist/.stamp", inputs, () => {
    console.error("Building the site…");
    const env = { ...process.env, ...variables, ASTRO_TELEMETRY_DISABLED: "1" };
    run(process.execPath, ["scripts/astro-build.mjs"], { env });
    isBuilt = true;
  });
  return isBuilt;
}

export async function prepareSite() {
  // A build does this itself. Otherwise the network may be back, or something else wanted.
  if (!(await buildSite())) publishDownloads(join(root, "dist"));
}
