import { range, release } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import type { Design } from "../../features/design.ts";
import type { TrainingSummary } from "../tagger.ts";
import { alikeTogether, distinctExamples, tokenCount, tokenPositions } from "./examples.ts";
import { withHeap } from "./kernels.ts";
import { type IterationListener, type MinimiserSettings, minimise } from "./lbfgs.ts";
import { checkRoom } from "./memory.ts";
import { CrfObjective, type Problem } from "./objective.ts";
import { chooseParameters, type LearnedWeights } from "./parameters.ts";
import { LEAST_SKETCHED_STATES } from "./sketch.ts";
import { type CrfWeights, parameterCount, selectAttributes } from "./weights.ts";

/** Raised whenever training gives other weights for the same input, so that cached results are not reused. */
export const CRF_VERSION = 1;

export interface CrfSettings extends MinimiserSettings {
  /** The L2 coefficient. */
  c2: number;
}

export const CRF_DEFAULTS: CrfSettings = { c1: 0, c2: 0.9, tolerance: 3e-4, maxIterations: 1000 };

/** The weights of more text than this outgrow the processor's caches. */
const CACHED_TOKENS = 2e6;

export interface FitInput {
  design: Design;
  /** [positions]: from `goldTags`. */
  gold: Int32Array;
  labels: string[];
  /** The documents of the design's text to train on. */
  documents: Iterable<number>;
  settings?: Partial<CrfSettings>;
  /** Weights over the same design, whose labels begin `labels`. The L2 penalty pulls towards them instead of zero. */
  prior?: CrfWeights;
  /** Empties `gold` and the design's positions as soon as they have been read, which makes room in a large corpus. */
  consumes?: boolean;
  onIteration?: IterationListener;
}

export function fitCrf(input: FitInput): { weights: CrfWeights; summary: TrainingSummary } {
  const { design, labels, prior, consumes } = input;
  const settings = { ...CRF_DEFAULTS, ...input.settings };
  const { problem, tags } = poseProblem(input, settings.c2);
  if (consumes) release([input.gold, design.text.starts]);
  const { parameters, states } = problem;
  const size = states * states + parameters.states.length;
  const { x, ...result } = withHeap((heap) => {
    const objective = new CrfObjective(heap, problem, states >= LEAST_SKETCHED_STATES);
    if (consumes) release(design.slots.map(({ ids }) => ids));
    if (prior) {
      const centre = priorVector(prior, parameters, tags);
      heap.f32(objective.centre, size).set(centre);
      heap.f32(objective.x, size).set(centre);
    }
    return { ...minimise(heap, objective, settings, input.onIteration), x: heap.f32(objective.x, size).slice() };
  });
  const { starts, groupSizes, leaders } = parameters;
  const values = x.subarray(states * states);
  for (let attribute = 0; attribute < groupSizes.length; attribute++) {
    for (let k = starts[attribute]; k < starts[attribute + 1]; k++) values[k] /= groupSizes[attribute];
  }
  const transitions = x.slice(0, states * states);
  const weights = selectAttributes({ labels, tags, starts, states: parameters.states, values, transitions }, leaders);
  return { weights, summary: { ...result, parameters: parameterCount(weights) } };
}

/** The training problem, over the tags that occur in it. */
export function poseProblem(
  { design, gold, labels, documents, prior }: FitInput,
  c2: number,
): { problem: Problem; tags: number[] } {
  const distinct = distinctExamples(design, gold, documents);
  const isLarge = tokenCount(design.text, distinct.sentences) > CACHED_TOKENS;
  const examples = isLarge ? alikeTogether(design.text, distinct) : distinct;
  const positions = tokenPositions(design.text, examples.sentences);
  if (!positions.length) throw new InputError("The training documents hold no text.", "Give documents that do.");
  checkRoom(design, positions.length);
  const isUsed = new Uint8Array(2 * labels.length + 1);
  for (const tag of prior?.tags ?? []) isUsed[tag] = 1;
  for (let token = 0; token < positions.length; token++) isUsed[gold[positions[token]]] = 1;
  const tags = range(isUsed.length).filter((tag) => isUsed[tag]);
  const stateOf = new Int32Array(tags[tags.length - 1] + 1);
  for (const [state, tag] of tags.entries()) stateOf[tag] = state;
  const states = new Uint16Array(positions.length);
  for (let token = 0; token < states.length; token++) states[token] = stateOf[gold[positions[token]]];
  const parameters = chooseParameters(design, positions, states, tags, prior);
  return { problem: { design, examples, gold: states, states: tags.length, parameters, c2 }, tags };
}

/** The prior's weights laid out as the parameter vector, with zero for those that it lacks. */
function priorVector(prior: CrfWeights, { starts, states }: LearnedWeights, tags: number[]): Float32Array {
  const stateOf = prior.tags.map((tag) => tags.indexOf(tag));
  const vector = new Float32Array(tags.length ** 2 + states.length);
  prior.transitions.forEach((value, pair) => {
    vector[stateOf[Math.floor(pair / stateOf.length)] * tags.length + stateOf[pair % stateOf.length]] = value;
  });
  for (let attribute = 0; attribute + 1 < starts.length; attribute++) {
    for (let k = prior.starts[attribute]; k < prior.starts[attribute + 1]; k++) {
      vector[tags.length ** 2 + states.indexOf(stateOf[prior.states[k]], starts[attribute])] = prior.values[k];
    }
  }
  return vector;
}
