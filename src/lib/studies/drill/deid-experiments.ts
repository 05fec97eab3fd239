// What lies behind the numbers of the reader's own experiments.
import { hashOf } from "../../core/hash.ts";
import { ablations } from "../deid/ablation.ts";
import { type TypeModel, typeModels } from "../deid/across-types.ts";
import { customModels } from "../deid/custom.ts";
import type { DeidSetup } from "../deid/setup.ts";
import { foldSubject, modelTitle } from "./deid.ts";
import type { Subject, SubjectPart } from "./subject.ts";

/** `[model]`. */
export function customSubjects(setup: DeidSetup): Subject[] {
  return customModels(setup).map(({ model, trials }) => foldSubject(setup, [model], modelTitle(model), trials));
}

/** `[the family left out]`, and `[]` for the whole set. */
export function ablationSubjects(setup: DeidSetup): Subject[] {
  return ablations(setup).map(({ leftOut, model, trials }) =>
    foldSubject(
      setup,
      leftOut ? [leftOut] : [],
      leftOut ? `Without ${modelTitle(leftOut)}` : modelTitle(model),
      trials,
    ),
  );
}

/** A fold's reports of one type. `rows` are all its reports' positions in the corpus. */
function narrowed(part: SubjectPart, rows: number[], tested: TypeModel): SubjectPart {
  const isTested = (_: unknown, i: number): boolean => tested.rows.has(rows[i]);
  return {
    ...part,
    sentences: hashOf([part.sentences, tested.type]),
    read(results) {
      const { documents, predicted, crf } = part.read(results);
      return { documents: documents.filter(isTested), predicted: predicted?.filter(isTested), crf };
    },
  };
}

/** `[the type trained on, the type tested on]`. */
export function typeSubjects(setup: DeidSetup): Subject[] {
  const { models } = typeModels(setup);
  return models.flatMap(({ type, trials }) => {
    const whole = foldSubject(setup, [], "", trials);
    return models.map((tested) => ({
      ...whole,
      of: [type, tested.type],
      name: `Trained on ${type}, tested on ${tested.type}`,
      parts: whole.parts.map((part, fold) => narrowed(part, trials[fold].rows, tested)),
    }));
  });
}
