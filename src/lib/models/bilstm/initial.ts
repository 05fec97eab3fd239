import { distinct, range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import type { Random } from "../../core/random.ts";
import { fittedValues, lexiconForm, type WordVectors, wordFinder } from "../../features/lexicons/vectors.ts";
import { type Segmentable, sentencesOf } from "../../text/sentences.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import type { Matrix, Tensor } from "../tensor/backend.ts";
import { extendedTransitions } from "../tensor/transitions.ts";
import { type BilstmModel, type BilstmSettings, weightShapes, weightsFrom } from "./model.ts";

/** Word vectors are centred and brought to this root mean square, so that one learning rate suits every source. */
const VECTOR_SCALE = 0.5;

function matrixOf({ rows, columns }: Tensor, value: (row: number, column: number) => number): Matrix {
  const values = new Float32Array(rows * columns).map((_, at) => value(Math.floor(at / columns), at % columns));
  return { rows, columns, values };
}

function entry({ columns, values }: Matrix, row: number, column: number): number {
  return values[row * columns + column];
}

/** An untrained model that knows the vectors' words and no label. */
export function blankModel(vectors: WordVectors, settings: BilstmSettings, random: Random): BilstmModel {
  const { hidden } = settings;
  const shapes = weightShapes(vectors.words.length, vectors.dimensions, hidden, 0);
  const weights = weightsFrom((name) => {
    const shape = shapes[name];
    if (name === "embeddings") return embeddingsOf(vectors, shape);
    if (name === "transitions" || name === "outputBias") return matrixOf(shape, () => 0);
    // Forget gates start open.
    if (name.endsWith("Bias")) return matrixOf(shape, (_, column) => (Math.floor(column / hidden) === 1 ? 1 : 0));
    return matrixOf(shape, () => (2 * random.next() - 1) / Math.sqrt(shape.rows));
  });
  const vocabulary = vectors.words;
  return { kind: "bilstm", labels: [], vocabulary, settings, tokeniserVersion: TOKENISER_VERSION, weights };
}

function embeddingsOf(vectors: WordVectors, shape: Tensor): Matrix {
  const { dimensions, values } = vectors;
  const fitted = fittedValues(vectors);
  const rows = range(fitted.length / dimensions);
  const means = range(dimensions).map((i) => sum(rows.map((row) => fitted[row * dimensions + i])) / rows.length);
  const centre = (value: number, at: number): number => value - means[at % dimensions];
  const centred = values.map(centre);
  const spread = Math.sqrt(fitted.map(centre).reduce((total, value) => total + value * value, 0) / fitted.length);
  const scale = VECTOR_SCALE / (spread || 1);
  return matrixOf(shape, (row, column) => (row === 0 ? 0 : scale * centred[(row - 1) * dimensions + column]));
}

/**
 * A copy of a model that also has the documents' words and the given labels. A new word starts as the unknown one, and
 * a new label's tags start with the bias of the least likely tag.
 */
export function extendedModel(
  model: BilstmModel,
  documents: readonly Segmentable[],
  newLabels: readonly string[],
  settings: BilstmSettings,
): BilstmModel {
  const old = model.weights;
  const vocabulary = model.vocabulary.concat(missingWords(model.vocabulary, documents));
  const labels = distinct([...model.labels, ...newLabels]);
  const shapes = weightShapes(vocabulary.length, old.embeddings.columns, settings.hidden, labels.length);
  const lowestBias = Math.min(...old.outputBias.values);
  const weights = weightsFrom((name) => {
    if (name === "transitions") return extendedTransitions(old.transitions, shapes.transitions.columns);
    return matrixOf(shapes[name], (row, column) => {
      if (column >= old[name].columns) return name === "outputBias" ? lowestBias : 0;
      return entry(old[name], row < old[name].rows ? row : 0, column);
    });
  });
  return { kind: "bilstm", labels, vocabulary, settings, tokeniserVersion: TOKENISER_VERSION, weights };
}

function missingWords(vocabulary: readonly string[], documents: readonly Segmentable[]): string[] {
  const written = new Set<string>();
  for (const document of documents) {
    for (const { start, end } of sentencesOf(document).flat()) written.add(document.text.slice(start, end));
  }
  const find = wordFinder(vocabulary);
  return distinct([...written].filter((word) => find(word) < 0).map(lexiconForm));
}
