import { fileURLToPath } from "node:url";
import { defineConfig } from "astro/config";
import { headers } from "./scripts/headers.mjs";
import { offline } from "./scripts/offline.mjs";
import { portable } from "./scripts/portable.mjs";
import { search } from "./scripts/search.mjs";
import { publishDownloads } from "./scripts/steps.mjs";
import { workers } from "./scripts/workers.mjs";

/** Rollup takes comments in zod that mention an annotation for misplaced annotations. */
function onLog(level, log, report) {
  if (log.code !== "INVALID_ANNOTATION" || !log.id.includes("node_modules")) report(level, log);
}

export default defineConfig({
  trailingSlash: "always",
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false, smartypants: false },
  integrations: [
    workers(),
    portable(),
    headers(),
    search(),
    { name: "downloads", hooks: { "astro:build:done": ({ dir }) => publishDownloads(fileURLToPath(dir)) } },
    offline(),
  ],
  vite: {
    // The content security policy allows no inline script and no data: font.
    build: {
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2500,
      reportCompressedSize: false,
      // jsPDF would load these to draw HTML and SVG as bitmaps, which it is never asked to.
      rollupOptions: { onLog, external: ["canvg", "html2canvas"] },
    },
  },
});
