import type { Document } from "../../corpus/corpus.ts";
import { developmentF1, hasEntities } from "../development.ts";
import { CRF_DEFAULTS, type CrfSettings } from "./fit.ts";
import { type CrfModel, crfRefiner, type TrainedCrf } from "./model.ts";
import { crfTagger } from "./tagger.ts";

/** The L2 penalties among which development data choose. A tie goes to the earlier, which changes the model less. */
export const PENALTY_GRID: readonly number[] = [100, 10, 1, 0.1];

interface RefinedCrf extends TrainedCrf {
  penalty: number;
  devF1: number | null;
}

interface RefineOptions {
  penalties?: readonly number[];
  settings?: Partial<Omit<CrfSettings, "c2">>;
  onIteration?(penalty: number, iteration: number, loss: number, place: { tried: number; of: number }): void;
}

/** Trains `from` further under each penalty, and keeps the best on `dev`. With no entity there, the default stands. */
export function refineCrf(
  from: CrfModel,
  train: readonly Document[],
  dev: readonly Document[],
  { penalties = hasEntities(dev) ? PENALTY_GRID : [CRF_DEFAULTS.c2], settings, onIteration }: RefineOptions = {},
): RefinedCrf {
  const refine = crfRefiner(from, train);
  const attempt = (penalty: number): RefinedCrf => {
    const trained = refine({
      settings: { ...settings, c2: penalty },
      onIteration: (iteration, loss) =>
        onIteration?.(penalty, iteration, loss, { tried: penalties.indexOf(penalty), of: penalties.length }),
    });
    return { ...trained, penalty, devF1: developmentF1(crfTagger(trained.model), dev) };
  };
  let best = attempt(penalties[0]);
  for (const penalty of penalties.slice(1)) {
    const other = attempt(penalty);
    if ((other.devF1 ?? 0) > (best.devF1 ?? 0)) best = other;
  }
  return best;
}
