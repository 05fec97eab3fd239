import { defineConfig } from "vitest/config";

const BROWSER = ["test/browser/**/*.test.ts"];
/** These mock modules, or change the environment or the engine's flags, so each file gets a process of its own. */
const ISOLATED = [
  "test/{api,cli,workers}/**/*.test.ts",
  "test/models/{bilstm,tensor,transformer}/**/*.test.ts",
  "test/cells/staleness.test.ts",
];

const project = (test) => ({ test: { testTimeout: 180_000, hookTimeout: 180_000, ...test } });

export default defineConfig({
  test: {
    // On two cores, the third takes up the time that browser tests spend waiting.
    maxWorkers: 3,
    // A missing snapshot fails, unless -u asks for it to be written.
    update: "none",
    projects: [
      project({ name: "browser", include: BROWSER, isolate: false, globalSetup: "test/support/serve.ts" }),
      project({ name: "isolated", include: ISOLATED }),
      project({ name: "shared", include: ["test/**/*.test.ts"], exclude: [...BROWSER, ...ISOLATED], isolate: false }),
    ],
  },
});
