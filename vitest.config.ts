import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { filesOf } from "./scripts/site-files.mjs";
import { root } from "./scripts/stamp.mjs";

const BROWSER = ["test/browser/**/*.test.ts"];
/** A file that mocks modules, or changes the environment or the engine's flags, gets a process of its own. */
const CHANGES_ITS_PROCESS =
  /\bvi\.(?:mock|doMock|stub|resetModules|spyOn\(process)|process\.env\S* = |support\/(?:backends|commands|hub)\.ts/;
const ISOLATED = filesOf(`${root}/test`)
  .map((path) => `test/${path}`)
  .filter((path) => path.endsWith(".test.ts") && !path.startsWith("test/browser/"))
  .filter((path) => CHANGES_ITS_PROCESS.test(readFileSync(`${root}/${path}`, "utf8")));

const project = (test) => ({
  // With the cache, a module is transformed once, and not once for each project.
  test: { testTimeout: 180_000, hookTimeout: 180_000, experimental: { fsModuleCache: true }, ...test },
});

export default defineConfig({
  test: {
    // On two cores, the third takes up the time that browser tests spend waiting.
    maxWorkers: 3,
    // A missing snapshot fails, unless -u asks for it to be written.
    update: "none",
    projects: [
      project({ name: "browser", include: BROWSER, isolate: false, globalSetup: "test/support/serve.ts" }),
      project({ name: "isolated", include: ISOLATED }),
      project({
        name: "shared",
        include: ["test/**/*.test.ts"],
        exclude: [...BROWSER, ...ISOLATED, "test/engines/**"],
        isolate: false,
      }),
    ],
  },
});
