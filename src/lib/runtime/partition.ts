import { groupBy, range, tally } from "../core/collections.ts";
import { type Job, parentsOf, withAncestors } from "../core/jobs.ts";
import { sum } from "../core/math.ts";

/** Jobs that go to one machine together. */
interface Chain {
  /** Those whose results are wanted. */
  jobs: Job[];
  /** They and their ancestors, some of which other chains need too. */
  needs: Job[];
  cost: number;
}

/** Whole milliseconds, so that no machine's rounding can give another partition. */
const costOf = ({ seconds }: Job): number => Math.max(1, Math.round(1000 * seconds));

/**
 * Deals the jobs into `count` shares, each job to one, so that the costliest share costs little with its ancestors
 * counted in. Within a share a chain's jobs are adjacent, so that its weights are soon dropped. Shares may be empty.
 */
export function partition(jobs: readonly Job[], count: number): Job[][] {
  const chains = chainsOf(jobs);
  const largestFirst = chains.toSorted((a, b) => b.cost - a.cost);
  const used = Math.min(count, chains.length);
  // The least room for each share that a packing is found for. The cost of everything is always enough.
  let [low, high] = [0, sum(withAncestors(jobs).map(costOf))];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (pack(largestFirst, used, middle)) high = middle;
    else low = middle + 1;
  }
  const places = pack(largestFirst, used, high);
  const shares = groupBy(chains, (chain) => places?.get(chain));
  return range(count).map((share) => shares.get(share)?.flatMap((chain) => chain.jobs) ?? []);
}

/** A job follows the parent that has the most work behind it, unless that one, like a lexicon, is there for many. */
function chainsOf(jobs: readonly Job[]): Chain[] {
  const all = withAncestors(jobs);
  const wanted = new Set(jobs.map(({ key }) => key));
  const dependants = tally(all.flatMap((each) => parentsOf(each).map(({ key }) => key)));
  const isShared = ({ key, transient }: Job): boolean => !transient && !wanted.has(key) && dependants.get(key) !== 1;
  const lines = new Map<string, { head: string; behind: number }>();
  const behind = (job?: Job): number => (job && lines.get(job.key)?.behind) ?? 0;
  for (const each of all) {
    const parent = parentsOf(each)
      .sort((a, b) => behind(b) - behind(a))
      .at(0);
    const head = parent && !isShared(parent) ? lines.get(parent.key)?.head : undefined;
    lines.set(each.key, { head: head ?? each.key, behind: behind(parent) + costOf(each) });
  }
  const groups = groupBy(
    all.filter(({ key }) => wanted.has(key)),
    ({ key }) => lines.get(key)?.head,
  );
  return [...groups.values()].map((members) => {
    const needs = withAncestors(members);
    return { jobs: members, needs, cost: sum(needs.map(costOf)) };
  });
}

/** Each chain goes where it fits and repeats the least, and among equals to the lightest share. */
function pack(chains: readonly Chain[], count: number, room: number): Map<Chain, number> | undefined {
  const shares = range(count).map((index) => ({ index, load: 0, keys: new Set<string>() }));
  const places = new Map<Chain, number>();
  for (const chain of chains) {
    let best: { share: (typeof shares)[number]; added: number } | undefined;
    for (const share of shares) {
      let added = 0;
      for (const each of chain.needs) if (!share.keys.has(each.key)) added += costOf(each);
      if (share.load + added > room) continue;
      if (!best || (added - best.added || share.load - best.share.load) < 0) best = { share, added };
    }
    if (!best) return undefined;
    best.share.load += best.added;
    for (const { key } of chain.needs) best.share.keys.add(key);
    places.set(chain, best.share.index);
  }
  return places;
}
