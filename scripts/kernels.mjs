// Compiles each assembly/NAME/index.ts to assembly/build/NAME.ts, a module that exports the wasm as base64 and the
// types of its functions. In that form it loads alike in a browser worker, in Vitest and in Node.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, whenStale } from "./stamp.mjs";

const FLAGS = "-O3 --enable simd --runtime stub --noAssert --importMemory --use abort=".split(" ");
const RELAXED = "--enable relaxed-simd";
const SHARED = "--enable threads --sharedMemory --maximumMemory 65536";
/** Further builds, as NAME-VARIANT.ts: with fused multiply-add, and for a memory that threads share. */
const VARIANTS = { tensor: { relaxed: RELAXED, shared: SHARED, "shared-relaxed": `${RELAXED} ${SHARED}` } };
/**
 * Kernels are specialised by inlining a function with constant arguments. Unless those are put in first, the optimiser
 * folds the copies back into one, which tests the arguments in its innermost loop.
 */
const SPECIALISE = { afterCompile: (module) => module.runPasses(["precompute-propagate", "vacuum"]) };

async function compile(name, output, extraFlags = []) {
  const { default: asc } = await import("assemblyscript/asc");
  const { buildTSD } = await import("assemblyscript");
  let binary;
  let program;
  const keepProgram = {
    afterInitialize(own) {
      program = own;
    },
  };
  const { error, stderr } = await asc.main(
    [`assembly/${name}/index.ts`, "--baseDir", root, "-o", "out.wasm", ...FLAGS, ...extraFlags],
    {
      transforms: [SPECIALISE, keepProgram],
      writeFile: (_, contents) => {
        binary = Buffer.from(contents);
      },
    },
  );
  if (error) throw new Error(`The ${name} kernels did not compile:\n${stderr}`);
  mkdirSync(join(root, "assembly/build"), { recursive: true });
  const methods = buildTSD(program, true)
    .match(/(?<=^export declare function ).*/gm)
    .join("\n");
  writeFileSync(
    join(root, `assembly/build/${output}.ts`),
    `export default "${binary.toString("base64")}" as string;\nexport interface Kernels {\n${methods}\n}\n`,
  );
}

for (const name of readdirSync(join(root, "assembly"))) {
  if (!existsSync(join(root, "assembly", name, "index.ts"))) continue;
  const inputs = [`assembly/${name}`, "assembly/common", "scripts/kernels.mjs"];
  await whenStale(`assembly/build/${name}.stamp`, inputs, async () => {
    await compile(name, name);
    for (const [variant, flags] of Object.entries(VARIANTS[name] ?? {})) {
      await compile(name, `${name}-${variant}`, flags.split(" "));
    }
  });
}
