import type { VNode } from "preact";
import { ModelPicker } from "../../shared/model/ModelPicker.tsx";
import { ReviewView } from "../review/ReviewView.tsx";
import { TagView } from "./TagView.tsx";
import { TestView } from "./TestView.tsx";
import { TrainView } from "./TrainView.tsx";
import type { TryPage } from "./try-page.ts";

export function tryViews(page: TryPage): Record<"tag" | "review" | "model" | "train" | "test", VNode> {
  return {
    tag: <TagView tagging={page.tagging} />,
    review: (
      <ReviewView
        review={page.review}
        retraining={page.retraining}
        batch={page.tagging.batch}
        onRedact={() => page.redactReviewed()}
      />
    ),
    model: <ModelPicker models={page.models} />,
    train: <TrainView training={page.training} />,
    test: <TestView testing={page.testing} />,
  };
}
