import { sha256 } from "@noble/hashes/sha2.js";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { distinct, groupBy } from "../../../../lib/core/collections.ts";
import { type Catalogue, importsOf } from "./programs.ts";
import { parsed } from "./strip-types.ts";

/** Lets a study's constants be bundled without the models that its file imports. */
const withoutSideEffects: Plugin = {
  name: "without-side-effects",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, async ({ path, resolveDir, kind, pluginData: isOurs }) => {
      if (isOurs) return undefined;
      return { ...(await bundler.resolve(path, { resolveDir, kind, pluginData: true })), sideEffects: false };
    });
  },
};

/** One classic script with nothing left to load, which is all that the sandbox can run. Paths start at the checkout. */
async function bundled(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ bundle: true, minify: true, format: "iife", ...options, write: false });
  return outputFiles[0].text.trim();
}

/** The worker, with what the programs import: helpers whole, and of a study only the names that they use. */
export function workerBundle(catalogues: readonly Catalogue[]): Promise<string> {
  const programs = catalogues.flatMap(({ exhibits }) => Object.values(exhibits).map(({ drawing }) => drawing));
  const imports = programs.flatMap(({ path, code }) => importsOf(path, parsed(code)));
  const modules = [...groupBy(imports, ({ path }) => path)].map(([path, used], i) => {
    const names = distinct(used.map(({ name }) => name)).map((name) => `${name}: m${i}.${name}`);
    const exports = /^(views|core)\//.test(path) ? `m${i}` : `{ ${names} }`;
    return { line: `import * as m${i} from "./lib/${path}";`, entry: `"${path}": ${exports}` };
  });
  const contents = `${modules.map(({ line }) => line).join("\n")}
    import { serve } from "./workers/sandbox/evaluate.ts";
    serve({ ${modules.map(({ entry }) => entry)} });`;
  return bundled({ stdin: { contents, resolveDir: "src" }, plugins: [withoutSideEffects] });
}

/** The host frame's script, and the policy that it and all within it run under. It names no origin, not even ours. */
export async function hostFrame(): Promise<{ script: string; policy: string }> {
  const folder = "src/components/notebook/editor/frames";
  const inner = await bundled({ entryPoints: [`${folder}/inner.ts`] });
  const define = { INNER_FRAME: JSON.stringify(`<!doctype html><script>${inner}</script>`) };
  const script = await bundled({ entryPoints: [`${folder}/host.ts`], define });
  const hashes = [script, inner].map(
    (text) => `'sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(text))))}'`,
  );
  const policy = [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'unsafe-eval'`,
    "worker-src data:",
    "form-action 'none'",
    "base-uri 'none'",
  ];
  return { script, policy: policy.join("; ") };
}
