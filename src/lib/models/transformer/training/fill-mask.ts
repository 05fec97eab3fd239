import { range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { exp, sum } from "../../../core/math.ts";
import { cpuBackend } from "../../tensor/cpu.ts";
import { type Encoder, hasMaskedLmHead } from "../encoder.ts";
import { tokenizerOf } from "../tokenizer.ts";
import { Network } from "./network.ts";

interface Filling {
  piece: string;
  probability: number;
}

type MaskFiller = (before: string, after: string, count: number) => Filling[];

/** Gives the likeliest pieces for a gap between two texts. Text beyond the encoder's reach is left out. */
export function maskFiller(encoder: Encoder): MaskFiller {
  const tokenizer = tokenizerOf(encoder);
  if (!hasMaskedLmHead(encoder) || tokenizer.mask < 0) {
    throw new InputError(
      `${encoder.name} came without the layer that guesses hidden words.`,
      "Choose an encoder that has one, such as BERT-Tiny.",
    );
  }
  const backend = cpuBackend({ plain: true });
  const network = new Network(backend, encoder.config, encoder.weights);
  const reach = Math.floor((encoder.config.positions - 3) / 2);
  return (before, after, count) => {
    const left = [...tokenizer.opening, ...tokenizer.split(before).slice(-reach)];
    const ids = Int32Array.from([
      ...left,
      tokenizer.mask,
      ...tokenizer.split(after).slice(0, reach),
      ...tokenizer.closing,
    ]);
    const { values } = backend.compute(() =>
      network.pieceLogits({ ids, lengths: [ids.length], picked: Int32Array.of(left.length) }),
    );
    const ranked = range(values.length).sort((a, b) => values[b] - values[a]);
    const odds = ranked.map((id) => exp(values[id] - values[ranked[0]]));
    const total = sum(odds);
    return ranked
      .slice(0, count)
      .map((id, rank) => ({ piece: encoder.vocabulary[id], probability: odds[rank] / total }));
  };
}
