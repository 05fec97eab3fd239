/**
 * A path within the site, which may be hosted under any sub-path. A built script lies one folder below the root, and
 * finds it from there. What is written into a page is made relative to that page by scripts/portable.mjs.
 */
export function href(path: string): string {
  if (import.meta.env.SSR || import.meta.env.DEV) return import.meta.env.BASE_URL + path;
  return new URL(import.meta.url).pathname.replace(/[^/]+\/[^/]+$/, "") + path;
}

/** 'unsafe-eval' is for arquero, which compiles its verbs. A reader's strings are only ever values there. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "frame-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob:",
  "font-src 'self'",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");
