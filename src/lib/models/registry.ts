import { InputError } from "../core/errors.ts";
import type { Parameters } from "../core/parameters.ts";
import { listed } from "../core/wording.ts";
import { bilstm } from "./bilstm/kind.ts";
import { crf } from "./crf/kind.ts";
import { frozen } from "./frozen/kind.ts";
import type { ModelKind } from "./kind.ts";
import { pretrained } from "./pretrained/kind.ts";
import { rules } from "./rules/kind.ts";
import { transformer } from "./transformer/kind.ts";
import { union } from "./union/kind.ts";

/** In the order in which they are offered. The first that takes the given inputs is the default. */
export const MODEL_KINDS: ModelKind[] = [crf, bilstm, transformer, frozen, pretrained, rules, union];

export function modelKind(id: string): ModelKind {
  const kind = MODEL_KINDS.find((each) => each.id === id);
  if (kind) return kind;
  const ids = MODEL_KINDS.map((each) => each.id);
  throw new InputError(`"${id}" is not a kind of model.`, `Use ${listed(ids, "or")}.`);
}

/** Those of all kinds, by name. Where kinds share a name, they differ only in the default. */
export function trainingParameters(): Parameters {
  const all = MODEL_KINDS.flatMap(({ training, refining }) => [refining?.parameters, training?.parameters]);
  return Object.assign({}, ...all);
}
