import { defineConfig } from "astro/config";

export default defineConfig({
  trailingSlash: "always",
  devToolbar: { enabled: false },
  vite: {
    // The content security policy allows no inline script and no data: font.
    build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 2500 },
    worker: { format: "es" },
  },
});
