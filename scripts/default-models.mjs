// Each src/cli/default/NAME.ts is a program that writes build/default/NAME.model. It runs again only when its bundle
// changes, which holds just the code that it uses and the versions of the packages that it imports.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { root } from "./stamp.mjs";

export const DEFAULT_MODELS = readdirSync(join(root, "src/cli/default")).map((file) => {
  const { name } = parse(file);
  return { name, program: `build/cli/default-${name}.mjs`, model: `build/default/${name}.model` };
});

/** Without this, a module is kept for its top-level calls even when nothing of it is used. */
const pureSources = {
  name: "pure sources",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    })),
};

export async function bundleDefaultModels(build, options) {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  mkdirSync(join(root, "build/default"), { recursive: true });
  for (const { name, program } of DEFAULT_MODELS) {
    const entryPoints = [`src/cli/default/${name}.ts`];
    const { metafile, outputFiles } = await build({ ...options, entryPoints, plugins: [pureSources], write: false });
    const versions = Object.values(metafile.outputs)[0].imports.map(({ path }) => {
      const [packageName] = path.match(/^(?:@[^/]+\/)?[^/]+/);
      return `// ${packageName} ${packages[`node_modules/${packageName}`]?.version ?? ""}\n`;
    });
    writeFileSync(join(root, program), outputFiles[0].text + versions.join(""));
  }
}
