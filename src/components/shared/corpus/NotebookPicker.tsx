import { hydrate, type VNode } from "preact";
import type { CorpusConnection } from "../../connection.ts";
import { CorpusPicker } from "./CorpusPicker.tsx";
import { CorpusInput } from "./corpus-input.ts";

/** A picker for one of a study's corpora, for a reader who brings their own. */
export function NotebookPicker({ input, label }: { input: CorpusInput; label: string }): VNode {
  const others = [...input.connection.inputs.values()].filter((other) => other !== input);
  return (
    <CorpusPicker
      input={input}
      label={label}
      empty="No files of yours are loaded."
      compareWith={{ labels: others.flatMap(({ labels }) => labels), otherwise: "left out" }}
    />
  );
}

/** Brings to life each CorpusPicker.astro within `root`. */
export function hydratePickers(root: HTMLElement, connection: CorpusConnection, onChange: () => void): CorpusInput[] {
  const places = [...root.querySelectorAll<HTMLElement>("[data-corpus-role]")];
  const inputs = places.map(({ dataset }) => new CorpusInput(dataset.corpusRole as string, connection, onChange));
  places.forEach((place, i) => {
    hydrate(<NotebookPicker input={inputs[i]} label={place.dataset.label as string} />, place);
  });
  return inputs;
}
