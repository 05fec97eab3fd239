// All that a page needs of the study before it runs.

/** There are as many sites at most. */
export const SITE_ROLES = [..."ABCDEFGHIJ"];

/** The format of a corpus that is only a site's counts. */
export const COUNTS_FORMAT = "counts";
