import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DATASETS } from "../../../lib/datasets/registry.ts";
import { Menu, type MenuOption } from "../controls.tsx";
import type { CorpusInput } from "./corpus-input.ts";

const OPTIONS = DATASETS.map(({ name, title }): MenuOption => [name, title]);

export function DatasetMenu({ input }: { input: CorpusInput }): VNode {
  // The menu stays on a choice while that loads, or the arrow keys could not get past it.
  const [pending, setPending] = useState<string>();
  const [loaded] = input.dataset?.name.split("/") ?? [""];
  const choose = async (name: string): Promise<void> => {
    setPending(name);
    if (name) await input.loadDataset(name);
    else if (loaded) await input.forget();
    else input.run.stop();
    setPending((latest) => (latest === name ? undefined : latest));
  };
  return (
    <Menu
      aria-label="Data set"
      data-part="dataset"
      options={[["", loaded ? "No data set" : "Choose a data set"], ...OPTIONS]}
      value={pending ?? loaded}
      onChange={choose}
    />
  );
}
