/** The course's two URL settings: `seed` and `projector`. */
export interface ClassSettings {
  seed: number;
  projector: boolean;
}

export const DEFAULT_SEED = 1;
export const LARGEST_SEED = 2 ** 31 - 1;

export function readSeed(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : undefined;
}

export function settingsOf(search: string): ClassSettings & { problem?: string } {
  const query = new URLSearchParams(search);
  const seed = readSeed(query.get("seed") ?? String(DEFAULT_SEED));
  const problem = `The seed in this link is not a whole number from 0 to ${LARGEST_SEED}, so seed ${DEFAULT_SEED} is used. Check the link with your teacher.`;
  return {
    seed: seed ?? DEFAULT_SEED,
    projector: query.get("projector") === "true",
    problem: seed === undefined ? problem : undefined,
  };
}

export function withSettings(address: string, { seed, projector }: ClassSettings): string {
  const url = new URL(address);
  url.search = "";
  if (seed !== DEFAULT_SEED) url.searchParams.set("seed", String(seed));
  if (projector) url.searchParams.set("projector", "true");
  return url.href;
}
