import { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { ReviewQueue } from "../../../lib/tools/review/queue.ts";
import type { KeptReview } from "../../../lib/tools/review/stored.ts";
import { keptWork, REVIEW_VERSION, readKeptReview, withKeptWork } from "../../../lib/tools/review/stored.ts";
import type { KeptPart } from "../../privacy/keeper.ts";
import type { Retraining } from "./retraining.ts";

/** What is kept of a review besides its files. A model's suggestions are made again. */
export function reviewPart(retraining: Retraining): KeptPart {
  const { review } = retraining;
  return {
    notes() {
      const queue = review.editor?.queue;
      if (!queue) return {};
      const kept: KeptReview = {
        version: REVIEW_VERSION,
        trustsAnnotations: review.trustsAnnotations.value,
        model: retraining.startName,
        labels: [...queue.labels],
        work: keptWork(queue.notes, queue.work, review.loaded),
        heldOut: retraining.heldOut.value,
        rounds: retraining.rounds.value.map(({ name, trainedOn, figures }) => ({ name, trainedOn, figures })),
      };
      return { review: kept };
    },
    hasWork: () => review.unsaved > 0,
    async restore({ notes }) {
      if (!notes.review) return true;
      const isBack = await review.run.start(async () => {
        const kept = readKeptReview(notes.review);
        review.trustsAnnotations.value = kept.trustsAnnotations;
        const { notes: all, work } = await review.readNotes();
        review.show(new ReviewEditor(new ReviewQueue(all, withKeptWork(all, work, kept.work), kept.labels)));
        review.chosenModel.value = kept.model;
        retraining.heldOut.value = kept.heldOut;
        retraining.rounds.value = kept.rounds;
        if (kept.rounds.length) retraining.run.outcome.value = "Models are not kept. Retrain makes yours again.";
      });
      if (isBack) review.useModel(review.modelName);
      return isBack;
    },
  };
}
