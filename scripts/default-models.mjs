// Each src/cli/default/NAME.ts is a program that writes build/default/NAME.model. It runs again only when a model that it
// reads changes, or its bundle, which holds just the code that it uses and the versions of the packages that it imports.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./stamp.mjs";

const modelOf = (name) => `build/default/${name}.model`;

/** In order, each with the models that it reads. */
export const DEFAULT_MODELS = Object.entries({ rules: [], crf: ["rules"], oncology: [] }).map(([name, reads]) => ({
  name,
  program: `build/cli/default-${name}.mjs`,
  model: modelOf(name),
  reads: reads.map(modelOf),
}));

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
