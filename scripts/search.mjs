import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as pagefind from "pagefind";

/** Numbers, controls and listings, which would crowd out the prose. */
const UNINDEXED = ["svg", "button", "select", "noscript", ".scripted", ".line", ".cell details"];
/** Pagefind's own interfaces, and its worker, which would not inherit the page's content security policy. */
const UNUSED = /^pagefind-.*\.(?:js|css)$/;

/** An Astro integration that indexes the built pages, into pagefind/. */
export function search() {
  return { name: "search", hooks: { "astro:build:done": ({ dir }) => addIndex(fileURLToPath(dir)) } };
}

async function addIndex(site) {
  const { index } = checked(await pagefind.createIndex({ excludeSelectors: UNINDEXED }));
  checked(await index.addDirectory({ path: site }));
  const { files } = checked(await index.getFiles());
  await pagefind.close();
  for (const { path, content } of files.filter((file) => !UNUSED.test(file.path))) {
    const target = join(site, "pagefind", path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}

function checked(response) {
  if (response.errors.length) throw new Error(`The site could not be indexed: ${response.errors.join(" ")}`);
  return response;
}
