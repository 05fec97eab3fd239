import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesOf } from "./site-files.mjs";

const META_POLICY = /<meta http-equiv="Content-Security-Policy" content="([^"]+)"/;
/** Teachers frame the course's widgets in their own pages. */
const FRAMEABLE = "learn";
/** The one worker that is started from its address, and so obeys the header of its own script. */
const SERVICE_WORKER = "/service-worker.js";

/** An Astro integration that adds to _headers the policy that each page already has, and who may frame it. */
export function headers() {
  return { name: "headers", hooks: { "astro:build:done": ({ dir }) => addPolicies(fileURLToPath(dir)) } };
}

/** No two rules match one path: a browser would enforce both, and the pages' policy forbids the sandbox's script. */
function addPolicies(site) {
  const policyOf = (page) => {
    const [, policy] = META_POLICY.exec(readFileSync(join(site, page), "utf8")) ?? [];
    if (!policy) throw new Error(`${page} has no content security policy. Lay it out with Page.astro.`);
    return policy;
  };
  const rules = new Map([[SERVICE_WORKER, policyOf("index.html")]]);
  for (const page of filesOf(site).filter((path) => path.endsWith("index.html"))) {
    const [folder] = page.split("/");
    const path = page === "index.html" ? "/" : `/${folder}/*`;
    const policy = policyOf(page) + (folder === FRAMEABLE ? "" : "; frame-ancestors 'self'");
    if ((rules.get(path) ?? policy) !== policy) {
      throw new Error(`${page} has another policy than its neighbours in ${path}. Give it a folder of its own.`);
    }
    rules.set(path, policy);
  }
  const lines = [...rules].map(([path, policy]) => `\n${path}\n  Content-Security-Policy: ${policy}\n`);
  appendFileSync(join(site, "_headers"), lines.join(""));
}
