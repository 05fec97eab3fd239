import type { VNode } from "preact";
import { ModelPicker } from "../../shared/model/ModelPicker.tsx";
import { ReviewView } from "../review/ReviewView.tsx";
import { BatchView } from "./BatchView.tsx";
import { NoteView } from "./NoteView.tsx";
import { TestView } from "./TestView.tsx";
import { TrainView } from "./TrainView.tsx";
import type { TryPage } from "./try-page.ts";

export function tryViews(page: TryPage): Record<"tag" | "files" | "review" | "model" | "train" | "test", VNode> {
  return {
    tag: <NoteView page={page} />,
    files: <BatchView batch={page.batch} />,
    review: (
      <ReviewView
        review={page.review}
        retraining={page.retraining}
        batch={page.batch.files}
        onRedact={() => page.redactReviewed()}
      />
    ),
    model: <ModelPicker models={page.models} />,
    train: <TrainView training={page.training} />,
    test: <TestView testing={page.testing} />,
  };
}
