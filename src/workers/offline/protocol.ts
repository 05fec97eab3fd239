/** The service worker's file, at the root of the site. */
export const SERVICE_WORKER = "service-worker.js";
/** The names of the caches that hold the site's own files start with this. */
export const SITE_CACHES = "spanbook-site:";

/** A built file. Its path starts from the site's root, and a page's ends in a slash. */
export interface SiteFile {
  path: string;
  size: number;
  sha256: string;
  /** Set for a large file, which is kept only once something asks for it. */
  lazy?: boolean;
}

export interface Release {
  version: string;
  files: SiteFile[];
}

/** A page posts its own version to the service worker, with a port on which it gets this. */
export interface Status {
  version: string;
  /** The files that are not on the device. */
  missing: SiteFile[];
}
