// All that a page needs of the study before it runs.

/** There are as many sites at most. */
export const SITE_ROLES = [..."ABCDEFGHIJ"];

/** The format of a corpus that is only a site's counts. */
export const COUNTS_FORMAT = "counts";

/** Until the reader names it. A file's name may be private, so that is never taken. */
export function siteName(role: string, { name, dataset }: { name?: string; dataset?: string } = {}): string {
  return name ?? dataset ?? `Site ${role}`;
}
