/** What writes a study's synthetic corpus. */
export interface CorpusGenerator {
  name: string;
  version: number;
  /** For each earlier version, the last release that had it. */
  releases: Record<number, string | undefined>;
}

/**
 * Says that something was `made` with a version that this release lacks, and names a release that has it. Nothing if
 * this one does. What names no version is from before versions were recorded, when they were all 1.
 */
export function otherVersion(generator?: CorpusGenerator, made = 1): { origin: string; release: string } | undefined {
  if (!generator || generator.version === made) return undefined;
  const release = generator.releases[made];
  return {
    origin: `version ${made} of the ${generator.name} generator, which this release does not have (it has version ${generator.version})`,
    release: release ? `Spanbook ${release}` : "a later release of Spanbook",
  };
}
