import { InputError } from "../../core/errors.ts";
import type { Corpus, Document } from "../../corpus/corpus.ts";
import type { Pool, RunOptions } from "../../runtime/pool.ts";
import { aboutSystem } from "../../scoring/pairing.ts";
import { type Predictions, unpackPredictions } from "../../studies/predictions.ts";
import { ourPredictions } from "../../studies/review/ours.ts";
import { type PermutedSet, permutedOutput, permutedSet } from "../../studies/review/permuted.ts";
import { type Review, reviewSystems, type System } from "../../studies/review/scores.ts";
import { outputFor, type ReviewSets, reviewSets } from "../../studies/review/sets.ts";
import type { ReviewSettings } from "./parameters.ts";
import { type DataRole, SYSTEMS } from "./roles.ts";

export type Corpora = (role: DataRole) => Corpus | undefined;

export interface Reviewed {
  review: Review;
  test: Document[];
  systems: System[];
  notes: string[];
}

function setsOf(corpora: Corpora, { scope }: ReviewSettings): ReviewSets {
  const gold = corpora("corpus");
  if (!gold) throw new InputError("There is no gold corpus.", "Load one at the top of the page.");
  return reviewSets(gold, corpora("training"), scope);
}

export function permutedOf(corpora: Corpora, settings: ReviewSettings): PermutedSet {
  const donor = corpora("donor");
  if (!donor) throw new InputError("There is no corpus of new strings.", "Load a second annotated corpus for them.");
  return permutedSet(setsOf(corpora, settings), donor.documents, settings.seed);
}

/** Scores whatever outputs are loaded, and our CRF if that is asked for. */
export async function runReview(
  corpora: Corpora,
  settings: ReviewSettings,
  pool: Pool,
  options: RunOptions = {},
): Promise<Reviewed> {
  const sets = setsOf(corpora, settings);
  const { test, train } = sets;
  const isPermuted = corpora("donor") && (corpora("permuted") || settings.ours);
  const permuted = isPermuted ? permutedOf(corpora, settings) : undefined;
  const notes = [...sets.notes, ...(permuted?.notes ?? [])];
  const systems = [...SYSTEMS].flatMap(([role, name]): System[] => {
    const output = corpora(role)?.documents;
    if (!output) return [];
    const again = role === "system" ? corpora("permuted")?.documents : undefined;
    const first = aboutSystem(name, () => outputFor(sets, output));
    const second =
      permuted && again && aboutSystem(`${name} on the permuted set`, () => permutedOutput(permuted, again));
    notes.push(...[...first.notes, ...(second?.notes ?? [])].map((note) => `In the output of ${name}: ${note}`));
    return [{ name, spans: first.spans, permuted: second?.spans }];
  });
  if (settings.ours) {
    const job = ourPredictions(sets, [...test, ...(permuted?.documents ?? [])], settings.seed);
    const spans = unpackPredictions((await pool.run([job], options)).get(job) as Predictions);
    systems.push({
      name: "our CRF",
      spans: spans.slice(0, test.length),
      permuted: permuted && spans.slice(test.length),
    });
    notes.push(
      "Our CRF has the M4 features and default penalties, and its word vectors come from the training and unlabelled text alone.",
    );
  }
  if (!systems.length) throw new InputError("There is nothing to score.", "Load a system's output, or train our CRF.");
  const { lenient, seed } = settings;
  return { review: reviewSystems({ test, train, systems, permuted, lenient, seed }), test, systems, notes };
}
