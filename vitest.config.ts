import { defineConfig } from "vitest/config";

const BROWSER = ["test/browser/**/*.test.ts"];
/** These mock modules, or change the environment or the engine's flags, so each file gets a process of its own. */
const ISOLATED = [
  "test/{api,cli,workers}/**/*.test.ts",
  "test/models/{bilstm,tensor,transformer}/**/*.test.ts",
  "test/cells/staleness.test.ts",
];

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // A missing snapshot fails, unless -u asks for it to be written.
    update: "none",
    projects: [
      {
        extends: true,
        test: { name: "browser", include: BROWSER, isolate: false, globalSetup: "test/support/serve.ts" },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      {
        extends: true,
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: [...BROWSER, ...ISOLATED], isolate: false },
      },
    ],
  },
});
