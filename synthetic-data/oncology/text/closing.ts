import { script } from "../script.ts";

/** The last lines of a clinic note. */
export const CLOSING = script(`
# B > Patient education:
* > [Ready to learn|Receptive to teaching], with no [apparent learning barriers|obstacles to understanding] identified;
  [preferences include listening and printed pamphlets|explained diagnosis and treatment options]; she [expressed
  understanding of the content|was able to teach back].

# list >
A > I spent {40-75} minutes face to face with the patient, more than half of it in counseling and coordination of care,
  and all of her questions were answered to her satisfaction.
A > This note was prepared in part with voice recognition software and may contain unintended word substitutions that
  escaped proofreading.
* A > {author}, MD   Pager {1000-9999}
* B > Electronically authenticated by {author}, M.D., {todayDate} {10-18}:{10-59}
[cc|Copy]: {pcp}, {outside}
`);
