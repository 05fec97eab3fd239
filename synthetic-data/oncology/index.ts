import { InputError } from "../../src/lib/core/errors.ts";
import { Random } from "../../src/lib/core/random.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import type { Span } from "../../src/lib/text/spans.ts";
import { annotate, type Noise } from "./annotate.ts";
import { type Encounter, labelledCohort, openCohort } from "./cohort.ts";
import { composer } from "./compose.ts";
import type { Site } from "./habits.ts";

export { ONCOLOGY_LABELS } from "./labels.ts";

/** Raised whenever the output changes. */
export const ONCOLOGY_VERSION = 2;

/** At 0, B has A's habits; 1 is calibrated to the paper; 2 is far beyond it. */
export const DEFAULT_DIVERGENCE = 1;
export const MAX_DIVERGENCE = 2;

interface OncologyOptions {
  site: Site;
  seed: number;
  divergence?: number;
}

export interface OncologySite {
  documents: Document[];
  /** The same ids and texts, with the labels of a simulated second annotator. */
  secondAnnotator: Document[];
  /** By document id, the gold spans that annotation noise made or altered. Documents without any have an empty list. */
  noise: Map<string, Span[]>;
}

const GOLD_NOISE: Noise = { miss: 0.02, shift: 0.04, decoy: 0.003 };
/** Set so that agreement with the gold labels is near the kappa published for each site. */
const SECOND_NOISE: Record<Site, Noise> = {
  A: { miss: 0.1, shift: 0.15, decoy: 0.04 },
  B: { miss: 0.23, shift: 0.3, decoy: 0.14 },
};

export function oncologySite(options: OncologyOptions): OncologySite {
  const { site, seed } = options;
  const result: OncologySite = { documents: [], secondAnnotator: [], noise: new Map() };
  for (const document of documentsOf(labelledCohort(site, seed), options)) {
    const { id, text, spans } = document;
    const gold = annotate(new Random(seed, "oncology", id, "gold"), text, spans, GOLD_NOISE);
    const second = annotate(new Random(seed, "oncology", id, "second"), text, spans, SECOND_NOISE[site]);
    result.documents.push({ ...document, spans: gold.spans });
    result.secondAnnotator.push({ ...document, spans: second.spans });
    result.noise.set(id, gold.altered);
  }
  return result;
}

/** Unlabelled documents of other patients. A smaller pool is the beginning of a larger one. */
export function oncologyPool(options: OncologyOptions & { documents: number }): Document[] {
  const { site, seed, documents } = options;
  if (!Number.isInteger(documents) || documents < 0) {
    throw new InputError(`A pool cannot have ${documents} documents.`, "Give a whole number, 0 or more.");
  }
  const encounters = openCohort(site, seed, `${site}-pool-`, documents);
  return documentsOf(encounters, options).map((document) => ({ ...document, spans: [] }));
}

function documentsOf(
  encounters: Encounter[],
  { site, seed, divergence = DEFAULT_DIVERGENCE }: OncologyOptions,
): Document[] {
  if (!(divergence >= 0 && divergence <= MAX_DIVERGENCE)) {
    throw new InputError(`The divergence ${divergence} is out of range.`, `Give a number from 0 to ${MAX_DIVERGENCE}.`);
  }
  return encounters.map(composer(site, seed, site === "A" ? 0 : divergence));
}
