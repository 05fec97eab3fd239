import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesOf } from "./site-files.mjs";

/** Astro writes absolute addresses only, so the site is built under this stand-in, which is then replaced. */
const BASE = "/spanbook-root/";

/** An Astro integration that makes every address relative, so that one build works under any path. */
export function portable() {
  // Scripts find their neighbours by themselves. What the server's code asks for ends up in a page or a style sheet.
  const renderBuiltUrl = (_, { ssr }) => (ssr ? undefined : { relative: true });
  return {
    name: "portable",
    hooks: {
      "astro:config:setup": ({ command, updateConfig }) => {
        if (command === "build") updateConfig({ base: BASE, vite: { experimental: { renderBuiltUrl } } });
      },
      "astro:build:done": ({ dir }) => makeRelative(fileURLToPath(dir)),
    },
  };
}

export function makeRelative(site) {
  for (const path of filesOf(site)) {
    const content = readFileSync(join(site, path));
    if (!content.includes(BASE)) continue;
    if (!/\.(html|css)$/.test(path)) {
      throw new Error(`${path} holds a fixed address of the site. Use href() of src/components/site.ts, in the page.`);
    }
    const toRoot = "../".repeat(path.split("/").length - 1) || "./";
    writeFileSync(join(site, path), String(content).replaceAll(BASE, toRoot));
  }
}
