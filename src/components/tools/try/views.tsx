import type { VNode } from "preact";
import { ModelPicker } from "../../shared/model/ModelPicker.tsx";
import { TagView } from "./TagView.tsx";
import { TestView } from "./TestView.tsx";
import { TrainView } from "./TrainView.tsx";
import type { TryPage } from "./try-page.ts";

export function tryViews(page: TryPage): Record<"tag" | "model" | "train" | "test", VNode> {
  return {
    tag: <TagView tagging={page.tagging} />,
    model: <ModelPicker models={page.models} />,
    train: <TrainView training={page.training} />,
    test: <TestView testing={page.testing} />,
  };
}
