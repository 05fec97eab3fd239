/** Ways to say one thing, which many passages share. */
export const PHRASES: Record<string, string> = {
  showed: "[showed|demonstrated|revealed|disclosed|documented|identified|confirmed|found|indicated|established]",
  show: "[show|demonstrate|reveal|disclose|display|exhibit|contain|consist of]",
  saw: "[described|reported|noted|saw|found|identified|documented|flagged|localized|visualized|delineated|marked]",
  diagnosed: "[diagnosed|reported|confirmed|found|identified|favored|described|signed out|recognized|verified]",
  discussed: "[discussed|reviewed|explained|covered|outlined|addressed|revisited|summarized|clarified|went over]",
  reports: "[reports|describes|mentions|notes|endorses|relates|admits to|has noticed|volunteers|acknowledges]",
  /** Follows a noun, with no space between. */
  measuring: "[ measuring| spanning| of|, approximately|, about| estimated at|, size| reaching|, roughly]",
  supports: "[supports|favors|confirms|indicates|fits|typifies|establishes|corroborates|is in keeping with]",
  underwent: "[underwent|had|completed|proceeded to|went on to|came in for|was admitted for|tolerated]",
  known: "[known|biopsy-proven|confirmed|documented|recently diagnosed|previously sampled|established|index]",
  core: "[core biopsy|core needle biopsy|needle biopsy|needle core biopsy|percutaneous biopsy|vacuum-assisted biopsy]",
  citation: "{surname} et al., {journal} {2008-2018}",
};
