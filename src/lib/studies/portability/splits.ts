import { groupBy, range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import type { Random } from "../../core/random.ts";
import { counted, listed } from "../../core/wording.ts";
import type { Document, Split } from "../../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../../corpus/splits.ts";
import type { SiteRole } from "./models.ts";

/** Positions among a site's documents. */
export type Parts = Record<Split, number[]>;

const SPLITS: Split[] = ["train", "dev", "test"];
const PART_NAMES = { train: "training", dev: "development", test: "test" };

export const SHARES: Record<SiteRole, Record<Split, number>> = {
  source: { train: 0.7, dev: 0.1, test: 0.2 },
  target: { train: 0.6, dev: 0.1, test: 0.3 },
};

/** What two copies of a document share, even when one of them came tokenised. */
export function identityOf({ text }: Pick<Document, "text">): string {
  return text.replace(/\s+/g, "");
}

/** The development and test parts that came with the documents. Marks that leave nothing to train on are no split. */
export function givenParts(documents: readonly Document[]): Split[] {
  const marks = new Set(documents.map(({ split }) => split ?? "train"));
  return marks.has("train") ? SPLITS.slice(1).filter((split) => marks.has(split)) : [];
}

/** Keeps the `given` parts, and draws the others from the remaining documents, by patient where one is known. */
export function splitSite(documents: readonly Document[], role: SiteRole, given: Split[], random: Random): Parts {
  const marked = groupBy(range(documents.length), (i) => given.find((split) => split === documents[i].split));
  const free = marked.get(undefined) ?? [];
  const drawn = SPLITS.filter((split) => !given.includes(split));
  const members = free.map((i) => documents[i]);
  const units = splitUnits(members, true);
  if (units.length < drawn.length) {
    const unit = members.some(({ patient }) => patient !== undefined) ? "patient" : "distinct document";
    throw new InputError(
      `The ${role} corpus has ${counted(units.length, unit)} to divide into ${listed(drawn.map((split) => PART_NAMES[split]))} sets.`,
      `Give it at least ${drawn.length}; a few dozen make the scores worth reading.`,
    );
  }
  const shares = drawn.map((split) => SHARES[role][split]);
  const dealt = groupShuffleSplit(units, shares, random);
  const part = (split: Split): number[] => marked.get(split) ?? dealt[drawn.indexOf(split)].map((i) => free[i]);
  return { train: part("train"), dev: part("dev"), test: part("test") };
}

/** Takes out of training and development every document that is also in either site's test set. */
export function withoutTested(
  parts: Record<SiteRole, Parts>,
  identities: Record<SiteRole, string[]>,
): Record<SiteRole, Parts> {
  const tested = (role: SiteRole): string[] => parts[role].test.map((i) => identities[role][i]);
  const barred = new Set([...tested("source"), ...tested("target")]);
  const cleaned = (role: SiteRole): Parts => {
    const { train, dev, test } = parts[role];
    const isAllowed = (i: number): boolean => !barred.has(identities[role][i]);
    return { train: train.filter(isAllowed), dev: dev.filter(isAllowed), test };
  };
  return { source: cleaned("source"), target: cleaned("target") };
}
