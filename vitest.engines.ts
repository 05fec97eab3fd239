import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/engines/*.test.ts"],
    globalSetup: "test/support/serve.ts",
    testTimeout: 300_000,
    hookTimeout: 180_000,
  },
});
