import type { VNode } from "preact";
import { Bar } from "./Bar.tsx";
import { AllSettings, Corpora, Encoder } from "./Drawer.tsx";
import { RecordsFold } from "./folds.tsx";
import { PageCaveats } from "./PageCaveats.tsx";
import type { NotebookPage } from "./page.ts";
import { Rail, type RailEntry } from "./Rail.tsx";

export function benchViews(page: NotebookPage, contents: RailEntry[]): Record<string, VNode> {
  return {
    bar: <Bar page={page} />,
    corpora: <Corpora page={page} />,
    encoder: <Encoder page={page} />,
    settings: <AllSettings page={page} />,
    records: <RecordsFold page={page} />,
    caveats: <PageCaveats page={page} />,
    rail: <Rail page={page} entries={contents} />,
  };
}
