// What can be told without packing. .ci/package.mjs installs the tarball and uses it.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { ROOT } from "../support/cli.ts";

const read = (name) => JSON.parse(readFileSync(ROOT + name, "utf8"));
const manifest = read("package.json");

it("depends on the packages that the command line and the library import, and on no others", async () => {
  const { metafile } = await build({
    ...{ absWorkingDir: ROOT, entryPoints: ["src/cli/*.ts", "src/api/index.ts"], outdir: "unused", write: false },
    ...{ bundle: true, splitting: true, packages: "external", platform: "node", format: "esm", metafile: true },
  });
  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path))
    .map(({ path }) => path.match(/^(@[^/]+\/)?[^/]+/)[0]);
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  expect([...new Set(imported)].sort()).toEqual(declared.sort());
});

it("is cited under its own version and licence", () => {
  const lines = readFileSync(`${ROOT}CITATION.cff`, "utf8").split(/\r?\n/);
  expect(lines).toEqual(expect.arrayContaining([`version: ${manifest.version}`, `license: ${manifest.license}`]));
});

it("keeps npm from running ONNX Runtime's install script, which downloads CUDA libraries", () => {
  expect(manifest.allowScripts["onnxruntime-node"]).toBe(false);
  expect(
    read("package-lock.json").packages["node_modules/onnxruntime-node"].hasInstallScript,
    "An npm that knows no allowScripts goes by this line of package-lock.json. Delete it.",
  ).toBeUndefined();
});
