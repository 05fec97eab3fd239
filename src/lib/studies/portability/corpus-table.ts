import { type Job, job, resource } from "../../core/jobs.ts";
import { mean, ratio } from "../../core/math.ts";
import { counted } from "../../core/wording.ts";
import { describeAwkward } from "../../corpus/profile.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import {
  duplicatesStage,
  type Similarities,
  type SiteProfile,
  similarityStage,
  siteProfileStage,
} from "./corpus-stages.ts";
import { readingHints } from "./costs.ts";
import { ROLES, type SiteRole } from "./models.ts";
import type { PortabilitySetup } from "./setup.ts";
import { bothWhole, type PerSite, perSite, wholeOf } from "./sites.ts";

export interface SiteFindings extends Findings {
  rows: {
    site: SiteRole;
    documents: number;
    sentences: number;
    tokens: number;
    unique_tokens: number;
    tokens_per_sentence: number | null;
    kappa: number | null;
  }[];
  entities: {
    label: string;
    source_mentions: number;
    source_unique: number;
    target_mentions: number;
    target_unique: number;
    similarity: number | null;
  }[];
  similarity: { label_mean: number | null; whole_text: number | null }[];
}

export function profileJobs({ sites, labels }: PortabilitySetup): PerSite<Job<SiteProfile>> {
  return perSite((role) => {
    const { input, characters } = wholeOf(sites[role]);
    const { secondAnnotator } = sites[role].corpus;
    const inputs = { documents: input, second: secondAnnotator && resource(secondAnnotator) };
    return job(siteProfileStage, { labels }, inputs, readingHints(`Counting the ${role} corpus`, characters, 2));
  });
}

export function similarityJob({ sites, labels, settings }: PortabilitySetup): Job<Similarities> {
  const { inputs, characters } = bothWhole(sites);
  const hints = readingHints("Comparing the corpora", characters, 3);
  return job(similarityStage, { labels, idf: settings.idf }, inputs, hints);
}

/** Table 1: the two corpora, and how alike they are. */
export function planSiteTable(setup: PortabilitySetup): Plan<SiteFindings> {
  const { sites, labels, runs } = setup;
  const profiles = profileJobs(setup);
  const similarity = similarityJob(setup);
  const whole = bothWhole(sites);
  const parts = perSite((role) => Object.values(runs[0][role]).map(({ positions }) => positions));
  const hints = readingHints("Looking for near-duplicates", whole.characters);
  const duplicates = job(duplicatesStage, parts, whole.inputs, hints);
  return {
    jobs: [profiles.source, profiles.target, similarity, duplicates],
    reduce(results) {
      const [source, target] = ROLES.map((role) => results.get(profiles[role]));
      if (!source || !target) return { rows: [], entities: [], similarity: [], notes: [] };
      const alike = results.get(similarity);
      const { acrossSites, acrossParts } = results.get(duplicates) ?? {};
      const labelMean = mean(alike?.labels.filter((value) => value !== null) ?? []);
      return {
        rows: [source, target].map(({ sentences, tokens, uniqueTokens, kappa }, i) => ({
          site: ROLES[i],
          documents: sites[ROLES[i]].documents.length,
          sentences,
          tokens,
          unique_tokens: uniqueTokens,
          tokens_per_sentence: rounded(ratio(tokens, sentences)),
          kappa: rounded(kappa),
        })),
        entities: labels.map((label, i) => ({
          label,
          source_mentions: source.mentions[i],
          source_unique: source.uniqueTerms[i],
          target_mentions: target.mentions[i],
          target_unique: target.uniqueTerms[i],
          similarity: rounded(alike?.labels[i]),
        })),
        similarity: [{ label_mean: rounded(labelMean), whole_text: rounded(alike?.overall) }],
        notes: [
          ...describeAwkward([source, target]),
          ...flattering(acrossSites, "With a copy or a near-duplicate in the other corpus"),
          ...flattering(acrossParts, "With a near-duplicate in another part of the first run's split"),
        ],
      };
    },
  };
}

function flattering(documents: number | undefined, wording: string): string[] {
  return documents ? [`${wording}, which can flatter the scores: ${counted(documents, "document")}.`] : [];
}
