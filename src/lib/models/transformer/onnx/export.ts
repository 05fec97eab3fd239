import { memoryFile, type SourceFile } from "../../../corpus/source.ts";
import { lazyFile } from "../../lazy-file.ts";
import { type Encoder, type TransformerModel, WORD_EMBEDDINGS } from "../encoder.ts";
import { ELEMENT, Graph } from "./graph.ts";
import { externalProduct, floatProduct, int8Product } from "./products.ts";

type Network = Pick<Encoder, "config" | "weights">;

export interface ExportOptions {
  /**
   * For a graph that is run and not saved. It copies no large weights: the dense layers' are its external data, and it
   * takes each piece's word embedding as `inputs_embeds`.
   */
  sharesWeights?: boolean;
  /** The encoder's dense layers multiply 8-bit integers. */
  quantize?: boolean;
}

const PIECES = ["batch_size", "sequence_length"];
/** Added to the attention scores of padding. */
const MASKED = -1e9;

/**
 * The network with the inputs and outputs that Hugging Face's exporter gives it: `logits` for a tagger, whose CRF is
 * not part of the graph, and `last_hidden_state` for a bare encoder. Any external data follows the graph's own file.
 */
export function toOnnx(
  encoder: Network,
  classifier?: TransformerModel["classifier"],
  options: ExportOptions = {},
): SourceFile[] {
  const head: Encoder["weights"] = classifier
    ? { "classifier.weight": classifier.weight, "classifier.bias": classifier.bias }
    : {};
  const graph = new Graph();
  const bert = new BertGraph(graph, { ...encoder, weights: { ...encoder.weights, ...head } }, options);
  const [ids, mask] = ["input_ids", "attention_mask"].map((name) => graph.input(name, ELEMENT.int64, PIECES));
  const penalties = bert.penalties(mask);
  let states = bert.embed(ids);
  for (let layer = 0; layer < encoder.config.layers; layer++) {
    states = bert.layer(`encoder.layer.${layer}`, states, penalties);
  }
  if (classifier) graph.output("logits", bert.dense("classifier", states), [...PIECES, classifier.bias.shape[0]]);
  else graph.output("last_hidden_state", states, [...PIECES, encoder.config.hidden]);
  const external = [...graph.external].map(([name, bytes]) => memoryFile(`onnx/${name}`, bytes));
  return [lazyFile("onnx/model.onnx", graph.encode("bert")), ...external];
}

class BertGraph {
  private readonly graph: Graph;
  private readonly encoder: Network;
  private readonly options: ExportOptions;

  constructor(graph: Graph, encoder: Network, options: ExportOptions) {
    this.graph = graph;
    this.encoder = encoder;
    this.options = options;
  }

  /** [batch, 1, 1, pieces] */
  penalties(mask: string): string {
    const { graph } = this;
    const padding = graph.apply("Sub", [graph.scalar(1), graph.apply("Cast", [mask], { to: ELEMENT.float })]);
    return graph.apply("Unsqueeze", [graph.apply("Mul", [padding, graph.scalar(MASKED)]), graph.integers(1, 2)]);
  }

  /** [batch, pieces, hidden] */
  embed(ids: string): string {
    const { graph } = this;
    const { hidden, tokenTypes, firstPosition = 0 } = this.encoder.config;
    let words = this.options.sharesWeights
      ? graph.input("inputs_embeds", ELEMENT.float, [...PIECES, hidden])
      : graph.apply("Gather", [this.weight(WORD_EMBEDDINGS), ids]);
    if (tokenTypes > 0) {
      const types = graph.input("token_type_ids", ELEMENT.int64, PIECES);
      words = graph.apply("Add", [
        words,
        graph.apply("Gather", [this.weight("embeddings.token_type_embeddings.weight"), types]),
      ]);
    }
    const length = graph.apply("Gather", [graph.apply("Shape", [ids]), graph.integers(1)]);
    const first = graph.integers(firstPosition);
    const table = this.weight("embeddings.position_embeddings.weight");
    const positions = graph.apply("Slice", [table, first, graph.apply("Add", [first, length]), graph.integers(0)]);
    return this.normalisedSum("embeddings", words, positions);
  }

  layer(name: string, x: string, penalties: string): string {
    const attended = this.dense(`${name}.attention.output.dense`, this.attend(`${name}.attention.self`, x, penalties));
    const middle = this.normalisedSum(`${name}.attention.output`, attended, x);
    const wide = this.gelu(this.dense(`${name}.intermediate.dense`, middle));
    return this.normalisedSum(`${name}.output`, this.dense(`${name}.output.dense`, wide), middle);
  }

  dense(name: string, x: string): string {
    const { graph } = this;
    const exact = this.options.sharesWeights ? externalProduct : floatProduct;
    const multiply = this.options.quantize && name.startsWith("encoder.") ? int8Product : exact;
    const product = multiply(graph, x, `${name}.weight`, this.encoder.weights[`${name}.weight`]);
    return graph.apply("Add", [product, this.weight(`${name}.bias`)]);
  }

  private attend(name: string, x: string, penalties: string): string {
    const { graph } = this;
    const { hidden, heads } = this.encoder.config;
    // A 0 in a shape keeps that axis as it is.
    const byHead = (part: string, perm: number[]): string => {
      const split = graph.apply("Reshape", [
        this.dense(`${name}.${part}`, x),
        graph.integers(0, 0, heads, hidden / heads),
      ]);
      return graph.apply("Transpose", [split], { perm });
    };
    const products = graph.apply("MatMul", [byHead("query", [0, 2, 1, 3]), byHead("key", [0, 2, 3, 1])]);
    const scores = graph.apply("Div", [products, graph.scalar(Math.sqrt(hidden / heads))]);
    const shares = graph.apply("Softmax", [graph.apply("Add", [scores, penalties])], { axis: -1 });
    const mixed = graph.apply("MatMul", [shares, byHead("value", [0, 2, 1, 3])]);
    return graph.apply("Reshape", [
      graph.apply("Transpose", [mixed], { perm: [0, 2, 1, 3] }),
      graph.integers(0, 0, hidden),
    ]);
  }

  /** x · (erf(x / √2) + 1) / 2, in the order that ONNX Runtime fuses into one kernel. */
  private gelu(x: string): string {
    const { graph } = this;
    const erf = graph.apply("Erf", [graph.apply("Div", [x, graph.scalar(Math.SQRT2)])]);
    const doubled = graph.apply("Mul", [x, graph.apply("Add", [erf, graph.scalar(1)])]);
    return graph.apply("Mul", [doubled, graph.scalar(0.5)]);
  }

  private normalisedSum(name: string, left: string, right: string): string {
    const sum = this.graph.apply("Add", [left, right]);
    const inputs = [sum, this.weight(`${name}.LayerNorm.weight`), this.weight(`${name}.LayerNorm.bias`)];
    const epsilon = { real: this.encoder.config.layerNormEpsilon };
    return this.graph.apply("LayerNormalization", inputs, { axis: -1, epsilon });
  }

  private weight(name: string): string {
    return this.graph.weight(name, this.encoder.weights[name]);
  }
}
