import { type Pointer, padded } from "../../core/wasm.ts";
import type { Design } from "../../features/design.ts";
import type { EncodedText } from "../../features/encoded.ts";
import { byPosition, type Span } from "../../text/spans.ts";
import { decodeTags, OUTSIDE } from "../../text/tags.ts";
import type { PredictedSpan } from "../tagger.ts";
import { tokenCount } from "./examples.ts";
import { type CrfHeap, withHeap } from "./kernels.ts";
import { Lattice } from "./lattice.ts";
import { ScoreProgram } from "./program.ts";
import type { CrfWeights } from "./weights.ts";

function load(heap: CrfHeap, design: Design, weights: CrfWeights, sentences: Int32Array): ScoreProgram {
  const program = new ScoreProgram(heap, design, weights, weights.tags.length, sentences);
  const x = heap.f32(program.x, program.size);
  x.set(weights.transitions);
  x.set(weights.values, weights.transitions.length);
  program.prepare();
  return program;
}

export function storeTransitions(heap: CrfHeap, { tags, transitions }: CrfWeights): Pointer {
  const states = tags.length;
  const rows = new Float32Array(states * padded(states));
  for (let from = 0; from < states; from++) {
    rows.set(transitions.subarray(from * states, (from + 1) * states), from * padded(states));
  }
  return heap.store(rows);
}

/** The BIO tags of the best path through each sentence, end to end. */
export function bestTags(design: Design, weights: CrfWeights, sentences: Int32Array): Int32Array {
  return withHeap((heap) => {
    const program = load(heap, design, weights, sentences);
    const transitions = storeTransitions(heap, weights);
    const tokens = tokenCount(design.text, sentences);
    const path = heap.allocate(tokens);
    for (const block of program.blocks) {
      program.score(block);
      let token = 0;
      for (const length of program.lengths.subarray(block.firstSentence, block.firstSentence + block.sentences)) {
        const scores = program.scores + token * program.rowBytes;
        heap.kernels.viterbi(scores, transitions, length, path + 4 * (block.firstToken + token));
        token += length;
      }
    }
    return heap.i32(path, tokens).map((state) => weights.tags[state]);
  });
}

/** [tokens × weights.tags]: the probability of each tag at each token of the sentences. */
export function tagMarginals(design: Design, weights: CrfWeights, sentences: Int32Array): Float32Array {
  return withHeap((heap) => {
    const program = load(heap, design, weights, sentences);
    const states = weights.tags.length;
    const tokens = tokenCount(design.text, sentences);
    const lattice = new Lattice(heap, program, states, tokens);
    lattice.prepare();
    const marginals = new Float32Array(tokens * states);
    for (const block of program.blocks) {
      lattice.run(block);
      for (let t = 0; t < block.tokens; t++) {
        marginals.set(heap.f32(lattice.marginals + t * program.rowBytes, states), (block.firstToken + t) * states);
      }
    }
    return marginals;
  });
}

/** The entities that the CRF finds in each of some documents of the design's text. */
export function predictSpans(
  design: Design,
  weights: CrfWeights,
  documents: readonly number[],
  strictIob2 = false,
): Span[][] {
  const { text } = design;
  const sentences = documents.map((document) => text.sentencesIn(document));
  return spansOfPaths(
    text,
    sentences,
    bestTags(design, weights, Int32Array.from(sentences.flat())),
    weights.labels,
    strictIob2,
  );
}

/** `sentences` has those of each document, and `tags` their paths end to end. */
export function spansOfPaths(
  text: EncodedText,
  sentences: number[][],
  tags: Int32Array,
  labels: string[],
  strictIob2 = false,
): Span[][] {
  let token = 0;
  return sentences.map((own) =>
    own.flatMap((sentence) => {
      const path = tags.subarray(token, token + text.lengthOf(sentence));
      token += path.length;
      return path.some(Boolean) ? decodeTags(text.tokensOf(sentence), path, labels, strictIob2) : [];
    }),
  );
}

/**
 * The `spans` of each document of the design's text, each scored by the lowest chance among its tokens of having its
 * label. Under a threshold below 1 they are joined by every other token whose chance of lying in an entity reaches it.
 */
export function withMarginalScores(
  design: Design,
  weights: CrfWeights,
  spans: readonly Span[][],
  threshold: number,
): PredictedSpan[][] {
  const { text } = design;
  const { tags, labels } = weights;
  const sentences = spans.map((_, document) => text.sentencesIn(document));
  const marginals = tagMarginals(design, weights, Int32Array.from(sentences.flat()));
  const byLabel = new Float64Array(labels.length);
  let cell = 0;
  return sentences.map((own, document) => {
    const found = spans[document].map((span) => ({ ...span, score: 1 }));
    const doubts: PredictedSpan[] = [];
    let next = 0;
    for (const { start, end } of own.flatMap((sentence) => text.tokensOf(sentence))) {
      byLabel.fill(0);
      for (const tag of tags) {
        if (tag !== OUTSIDE) byLabel[(tag - 1) >> 1] += marginals[cell];
        cell++;
      }
      while (next < found.length && found[next].end <= start) next++;
      const span = found[next];
      // Summed, since 1 − P(O) would round small probabilities away.
      const score = byLabel.reduce((sum, each) => sum + each, 0);
      if (span?.start <= start) span.score = Math.min(span.score, byLabel[labels.indexOf(span.label)]);
      else if (threshold < 1 && score >= threshold) {
        doubts.push({ start, end, label: labels[byLabel.indexOf(Math.max(...byLabel))], score, by: "threshold" });
      }
    }
    return [...found, ...doubts].sort(byPosition);
  });
}

/** Viterbi's working for one sentence. Each table is [tokens][weights.tags]. */
export interface ViterbiTable {
  /** What a token's own attributes give each tag. */
  scores: number[][];
  /** The score of the best path that ends in each tag. */
  totals: number[][];
  /** The best path, as positions in `weights.tags`. */
  path: number[];
}

/** Reads the table that the kernel leaves behind in place of the scores. */
export function viterbiTable(design: Design, weights: CrfWeights, sentence: number): ViterbiTable {
  return withHeap((heap) => {
    const program = load(heap, design, weights, Int32Array.of(sentence));
    const [length] = program.lengths;
    const rows = (): number[][] =>
      Array.from({ length }, (_, t) => [...heap.f32(program.scores + t * program.rowBytes, weights.tags.length)]);
    const [transitions, path] = [storeTransitions(heap, weights), heap.allocate(length)];
    program.score(program.blocks[0]);
    const scores = rows();
    heap.kernels.viterbi(program.scores, transitions, length, path);
    // The kernel takes each row's first value off the next row.
    let taken = 0;
    const totals = rows().map((row) => {
      const restored = row.map((value) => value + taken);
      taken += row[0];
      return restored;
    });
    return { scores, totals, path: [...heap.i32(path, length)] };
  });
}
