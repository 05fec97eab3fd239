import { fileURLToPath } from "node:url";
import { defineConfig } from "astro/config";
import { headers } from "./scripts/headers.mjs";
import { offline } from "./scripts/offline.mjs";
import { onnxRuntime } from "./scripts/onnx-runtime.mjs";
import { portable } from "./scripts/portable.mjs";
import { publishEncoders } from "./scripts/steps.mjs";

export default defineConfig({
  trailingSlash: "always",
  devToolbar: { enabled: false },
  integrations: [
    portable(),
    headers(),
    { name: "encoders", hooks: { "astro:build:done": ({ dir }) => publishEncoders(fileURLToPath(dir)) } },
    offline(),
  ],
  vite: {
    // The content security policy allows no inline script and no data: font.
    build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 2500, reportCompressedSize: false },
    worker: { format: "es", plugins: () => [onnxRuntime()] },
  },
});
