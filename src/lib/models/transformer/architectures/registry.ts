import type { Architecture } from "./architecture.ts";
import { bert } from "./bert.ts";
import { distilbert } from "./distilbert.ts";
import { electra } from "./electra.ts";
import { roberta } from "./roberta.ts";
import { xlmRoberta } from "./xlm-roberta.ts";

export const ARCHITECTURES: readonly Architecture[] = [bert, distilbert, roberta, xlmRoberta, electra];

/** The earliest checkpoints name none, and are BERTs. */
export function architectureOf({ modelType = bert.modelType }: { modelType?: string }): Architecture | undefined {
  return ARCHITECTURES.find((own) => own.modelType === modelType);
}
