// Text that is in more than one site.
import { distinct, groupBy, tally } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import { sum } from "../../core/math.ts";
import { counted, listed, percent, quoted, someOf } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { characterCount } from "../../corpus/splits.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { identityOf } from "../portability/splits.ts";
import type { RemoteSite, SiteTexts } from "./sites.ts";

/** A text of fewer tokens, such as a heading, recurs by chance. */
const FEWEST_TOKENS = 10;
/** With this share of its text in another site, a site is that one again. */
const SAME_SITE = 0.9;

/** All the copies of one text. */
type Copies = { site: SiteTexts; document: Document }[];

export interface Overlap {
  /** The sites, less the documents to learn from that another site tests on. */
  sites: SiteTexts[];
  caveats: string[];
  warnings: string[];
}

const sitesOf = (copies: Copies): SiteTexts[] => distinct(copies.map(({ site }) => site));
const isLong = ([{ document }]: Copies): boolean => sentencesOf(document).flat().length >= FEWEST_TOKENS;

function leaking(copies: Copies): Copies {
  const testing = sitesOf(copies.filter(({ document }) => document.split === "test"));
  return copies.filter(({ site, document }) => document.split !== "test" && testing.some((other) => other !== site));
}

/** The sites' documents have their splits. Short texts stay, so that each site's model is the one that `train` gives. */
export function separateSites(sites: SiteTexts[]): Overlap {
  const all = sites.flatMap((site) =>
    [...site.documents, ...site.unlabelled.map(({ split, ...text }) => text)].map((document) => ({ site, document })),
  );
  const shared = [...groupBy(all, ({ document }) => identityOf(document)).values()].filter((copies) =>
    copies.some(({ site }) => site !== copies[0].site),
  );
  for (const site of sites) checkDistinct(site, sites, shared);
  const [long, short] = [shared.filter(isLong), shared.filter((copies) => !isLong(copies))];
  const removed = groupBy(long.flatMap(leaking), ({ site }) => site);
  const without = (site: SiteTexts): SiteTexts => {
    const ids = new Set(removed.get(site)?.map(({ document }) => document.id));
    const isKept = ({ id }: Document): boolean => !ids.has(id);
    return { ...site, documents: site.documents.filter(isKept), unlabelled: site.unlabelled.filter(isKept) };
  };
  return {
    sites: sites.map(without),
    caveats: [...(long.length ? [describeLong(long)] : []), ...(short.length ? [describeShort(short)] : [])],
    warnings: long.slice(0, 3).map((copies) => {
      const places = copies.map(({ site, document }) => `${quoted(document.id)} of ${site.name}`);
      return `One document is in more than one site: ${someOf(places)}.`;
    }),
  };
}

function describeLong(texts: Copies[]): string {
  const pairs = [...tally(texts.map((copies) => listed(sitesOf(copies).map(({ name }) => name))))];
  const removed = texts.filter((copies) => leaking(copies).length).length;
  return (
    `${counted(texts.length, "document is", "documents are")} in more than one site (${someOf(pairs.map(([names, count]) => `${count} in ${names}`))}). ` +
    `Those that any site tests on are left out of all training: ${removed || "none"}.`
  );
}

function describeShort(texts: Copies[]): string {
  const met = texts.flatMap((copies) => {
    const learning = sitesOf(leaking(copies));
    return copies.filter(({ site, document }) => document.split === "test" && learning.some((other) => other !== site));
  });
  const entities = sum(met.map(({ document }) => document.spans.length));
  return (
    `${counted(texts.length, "text")} of under ${FEWEST_TOKENS} tokens, such as headings, ${texts.length === 1 ? "is" : "are"} in more than one site, and kept. ` +
    `So a model may have been trained on ${counted(met.length, "test document")} of other sites, with ${counted(entities, "entity", "entities")} in all.`
  );
}

function checkDistinct(site: SiteTexts, sites: SiteTexts[], shared: Copies[]): void {
  const annotated = new Set(site.documents);
  for (const other of sites.filter((each) => each !== site)) {
    const copies = shared.filter((each) => each.some((copy) => copy.site === other && copy.document.split)).flat();
    const own = copies.flatMap(({ document }) => (annotated.has(document) ? document : []));
    const share = characterCount(own) / characterCount(site.documents);
    if (share >= SAME_SITE) throw givenTwice(site, other, `${percent(share, 0)} of the first's text is in the second`);
  }
}

export function checkDistinctCounts(sites: readonly RemoteSite[]): void {
  for (const [first, second] of groupBy(sites, ({ counts }) => hashOf(counts)).values()) {
    if (second) throw givenTwice(first, second, "their counts are the same");
  }
}

function givenTwice(a: { name: string }, b: { name: string }, reason: string): InputError {
  const fault = `${quoted(a.name)} and ${quoted(b.name)} are the same site, given twice: ${reason}.`;
  return new InputError(fault, "Leave one out, or give it its own files.");
}
