import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { onnxRuntime } from "./onnx-runtime.mjs";
import { filesOf } from "./site-files.mjs";
import { root } from "./stamp.mjs";

const WORKER = /\.ts\?worker&url$/;
const WORKER_IMPORT = /(?<=from ")[^"]+(?=\?worker&url")/g;
const VIRTUAL = "\0worker:";
const OUTDIR = join(root, "workers");

const scriptOf = (path) => basename(path).replace(WORKER, ".js");
const addressModule = (path) => `export default new URL(/* @vite-ignore */ "./${path}", import.meta.url).href;`;

/**
 * An Astro integration that bundles every module imported with `?worker&url`, in one pass of esbuild with shared chunks.
 * Vite would run Rollup for each of them, with its own copy of every library.
 */
export function workers() {
  let bundle;
  const plugin = {
    name: "workers",
    enforce: "pre",
    resolveId: (id) => (WORKER.test(id) ? VIRTUAL + scriptOf(id) : null),
    load: async (id) => (id.startsWith(VIRTUAL) ? addressModule(id.replace(VIRTUAL, `${(await bundle).name}/`)) : null),
  };
  return {
    name: "workers",
    hooks: {
      "astro:config:setup": ({ command, updateConfig }) => {
        if (command !== "build") return;
        bundle = bundleWorkers();
        updateConfig({ vite: { plugins: [plugin] } });
      },
      "astro:build:done": async ({ dir }) => {
        const { name, outputFiles } = await bundle;
        for (const { path, contents } of outputFiles) {
          const target = join(fileURLToPath(dir), "_astro", name, relative(OUTDIR, path));
          mkdirSync(dirname(target), { recursive: true });
          writeFileSync(target, contents);
        }
      },
    },
  };
}

/** Workers start each other by name, so it is their folder that carries the hash of their contents. */
async function bundleWorkers() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: workerModules(),
    outdir: OUTDIR,
    entryNames: "[name]",
    assetNames: "../[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    plugins: [addresses],
  });
  const digest = createHash("sha256");
  for (const { contents } of outputFiles) digest.update(contents);
  return { name: `workers-${digest.digest("hex").slice(0, 8)}`, outputFiles };
}

function workerModules() {
  const modules = filesOf(join(root, "src")).flatMap((file) => {
    const importer = join(root, "src", file);
    return (readFileSync(importer, "utf8").match(WORKER_IMPORT) ?? []).map((path) => join(dirname(importer), path));
  });
  return [...new Set(modules)];
}

/** Vite's `?worker&url` and `?url`, for esbuild. */
const addresses = {
  name: "addresses",
  setup(bundler) {
    bundler.onResolve({ filter: /^onnxruntime-web/ }, async ({ path, kind, resolveDir }) => {
      const replacement = await onnxRuntime().resolveId(path);
      return replacement && bundler.resolve(replacement, { kind, resolveDir });
    });
    bundler.onResolve({ filter: /\?url$/ }, async ({ path, kind, resolveDir }) => {
      const file = await bundler.resolve(path.replace(/\?url$/, ""), { kind, resolveDir });
      return { ...file, namespace: "asset" };
    });
    bundler.onLoad({ filter: /./, namespace: "asset" }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "file",
    }));
    bundler.onResolve({ filter: WORKER }, ({ path }) => ({ path: scriptOf(path), namespace: "worker" }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, ({ path }) => ({ contents: addressModule(path) }));
  },
};
