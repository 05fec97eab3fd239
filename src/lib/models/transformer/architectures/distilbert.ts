import type { Architecture } from "./architecture.ts";

export const distilbert: Architecture = {
  modelType: "distilbert",
  title: "DistilBERT",
  className: "DistilBert",
  tokenizerClass: "DistilBertTokenizer",
  prefix: "distilbert.",
  fields: {
    num_hidden_layers: "n_layers",
    hidden_size: "dim",
    num_attention_heads: "n_heads",
    intermediate_size: "hidden_dim",
    hidden_act: "activation",
    hidden_dropout_prob: "dropout",
    attention_probs_dropout_prob: "attention_dropout",
  },
  fixed: { type_vocab_size: 0, layer_norm_eps: 1e-12 },
  weights: {
    "encoder.layer": "transformer.layer",
    "self.query": "q_lin",
    "self.key": "k_lin",
    "self.value": "v_lin",
    "attention.output.dense": "attention.out_lin",
    "attention.output.LayerNorm": "sa_layer_norm",
    "intermediate.dense": "ffn.lin1",
    "output.dense": "ffn.lin2",
    "output.LayerNorm": "output_layer_norm",
    "cls.predictions.transform.dense": "vocab_transform",
    "cls.predictions.transform.LayerNorm": "vocab_layer_norm",
    "cls.predictions": "vocab_projector",
  },
};
