import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesOf } from "./site-files.mjs";
import { root } from "./stamp.mjs";

const SERVICE_WORKER = "service-worker.js";
/** Encoders and data sets have lists of their own. Hosts read, and do not serve, hidden files and the likes of _headers. */
const UNLISTED = /^(?:models|datasets)\/|(?:^|\/)\.|^(?:_headers|_redirects|CNAME|404\.html|service-worker\.js)$/;
/** ONNX Runtime's binary and the stored predictions, which only some readers need. */
const LAZY = /^_astro\/.*\.bin$/;
const STAMP = /(<meta name="spanbook-version" content)(?:="[^"]*")?/;

const sha256Of = (content) => createHash("sha256").update(content).digest("hex");

/** An Astro integration. It goes after any that adds files to the site. */
export function offline() {
  return { name: "offline", hooks: { "astro:build:done": ({ dir }) => addServiceWorker(fileURLToPath(dir)) } };
}

/** Stamps each page of a built site with the site's version, and writes a service worker that lists every file. */
export async function addServiceWorker(site) {
  const paths = filesOf(site).filter((path) => !UNLISTED.test(path));
  stamp(site, paths, "");
  const version = sha256Of(JSON.stringify(describe(site, paths))).slice(0, 16);
  stamp(site, paths, version);
  const release = { version, files: describe(site, paths) };
  const { build } = await import("esbuild");
  await build({
    entryPoints: [join(root, "src/workers/offline/service-worker.ts")],
    outfile: join(site, SERVICE_WORKER),
    absWorkingDir: root,
    define: { RELEASE: JSON.stringify(release) },
    bundle: true,
    target: "es2022",
  });
  return release;
}

function stamp(site, paths, version) {
  for (const page of paths.filter((path) => path.endsWith(".html")).map((path) => join(site, path))) {
    writeFileSync(page, readFileSync(page, "utf8").replace(STAMP, `$1="${version}"`));
  }
}

function describe(site, paths) {
  return paths.map((path) => {
    const bytes = readFileSync(join(site, path));
    const file = { path: path.replace(/(^|\/)index\.html$/, "$1"), size: bytes.length, sha256: sha256Of(bytes) };
    return LAZY.test(path) ? { ...file, lazy: true } : file;
  });
}
