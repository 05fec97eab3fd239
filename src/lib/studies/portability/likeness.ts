import { Interner, range, tally } from "../../core/collections.ts";
import { dot, log, mean, ratio } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import type { Document } from "../../corpus/corpus.ts";
import { termsOf } from "../../corpus/similarity.ts";
import { splitUnits } from "../../corpus/splits.ts";
import { Bootstrap, type Estimate } from "../../stats/bootstrap.ts";
import type { Idf } from "../../stats/tfidf.ts";

/** The terms of one document, each with its share of them. */
interface Bag {
  terms: Int32Array;
  shares: Float64Array;
}

const REPLICATES = 500;

/**
 * Mean label similarity less overall similarity, as `siteSimilarity` defines them, with patients resampled at each
 * site. Drawing a document twice lowers every cosine, so the replicates are centred on the value itself.
 */
export function similarityLead(sites: Document[][], labels: string[], idf: Idf, seed: number): Estimate {
  const vocabularies = range(labels.length + 1).map(() => new Interner());
  const bags = sites.map((documents) => documents.map((document) => bagsOf(document, labels, vocabularies)));
  const lead = (weights: Int32Array[]): number | null => {
    const [overall, ...each] = vocabularies.map(({ values }, view) => {
      const [a, b] = bags.map((site, i) => weightedTfIdf(site, view, weights[i], values.length, idf));
      return ratio(dot(a, b), Math.sqrt(dot(a, a) * dot(b, b)));
    });
    const average = mean(each.filter((value) => value !== null));
    return overall === null || average === null ? null : average - overall;
  };
  const value = lead(sites.map(({ length }) => new Int32Array(length).fill(1)));
  const random = new Random(seed, "similarity");
  const units = sites.map((documents) => splitUnits(documents, true));
  const draw = (site: number): Int32Array => {
    const weights = new Int32Array(sites[site].length);
    for (const _ of units[site]) for (const document of random.pick(units[site])) weights[document]++;
    return weights;
  };
  const replicates = range(REPLICATES).flatMap(() => lead([draw(0), draw(1)]) ?? []);
  const bias = (mean(replicates) ?? 0) - (value ?? 0);
  return new Bootstrap([], seed, replicates.length).estimate((r) => (r ? replicates[r - 1] - bias : value));
}

/** A bag for the whole text, and then one for each label. */
function bagsOf(document: Document, labels: string[], vocabularies: Interner[]): Bag[] {
  const { all, byLabel } = termsOf(document);
  return [all, ...labels.map((label) => byLabel.get(label) ?? [])].map((chosen, view) => {
    const counts = tally(chosen.map((term) => vocabularies[view].add(term)));
    return {
      terms: Int32Array.from(counts.keys()),
      shares: Float64Array.from(counts.values(), (n) => n / chosen.length),
    };
  });
}

function weightedTfIdf(bags: Bag[][], view: number, weights: Int32Array, size: number, idf: Idf): Float64Array {
  const [totals, df] = [new Float64Array(size), new Int32Array(size)];
  let n = 0;
  weights.forEach((weight, document) => {
    const { terms, shares } = bags[document][view];
    n += weight;
    for (let k = 0; weight && k < terms.length; k++) {
      totals[terms[k]] += weight * shares[k];
      df[terms[k]] += weight;
    }
  });
  const weightOf = range(n + 1).map((count) => count && (idf === "standard" ? log(n / count) : log(n) / count));
  return totals.map((total, term) => total * weightOf[df[term]]);
}
