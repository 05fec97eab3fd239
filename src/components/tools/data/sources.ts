import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import { messageOf } from "../../../lib/core/errors.ts";
import type { DataService } from "../../../lib/tools/data/data-service.ts";
import type { Generator } from "../../../lib/tools/data/synthetic.ts";
import type { Connection } from "../../connection.ts";
import { find, part } from "../../dom.ts";
import type { CorpusPicker } from "../../picker/picker.ts";
import { saveAs } from "../../save.ts";

/** An entry of a list in public/samples. Its files' paths start from that folder. */
export interface Sample {
  name: string;
  files: string[];
}

const NAMES: Record<Generator, string> = {
  radiology: "Synthetic radiology reports",
  "oncology-a": "Synthetic oncology notes, site A",
  "oncology-b": "Synthetic oncology notes, site B",
  "oncology-a-second": "Synthetic site A, as its simulated second annotator has it",
};

export function loadSynthetic(
  connection: Connection<DataService>,
  picker: CorpusPicker,
  generator: Generator,
  seed: number,
): Promise<boolean> {
  const files = connection.call(async (desk) => [await desk.generate(generator, seed)]);
  return picker.load(files, { madeUp: `${NAMES[generator]}, seed ${seed}` });
}

/** Makes the samples and the generators load into `picker`. */
export function listenForSources(root: HTMLElement, connection: Connection<DataService>, picker: CorpusPicker): void {
  const [sample, generator] = ["#sample", "#generator"].map((id) => find<HTMLSelectElement>(root, id));
  const seed = find<HTMLInputElement>(root, "#generator-seed");
  const folder = find(root, "[data-samples]").dataset.samples as string;
  const on = (action: string, act: () => unknown): void =>
    find(root, `[data-action="${action}"]`).addEventListener("click", async () => {
      part(root, "source-problem").textContent = "";
      try {
        await act();
      } catch (error) {
        part(root, "source-problem").textContent = messageOf(error);
      }
    });
  const fetched = (): Promise<PickedFile[]> => fetchSample(folder, JSON.parse(sample.value));
  const name = (): string => sample.selectedOptions[0].text;

  on(
    "generate",
    () => seed.reportValidity() && loadSynthetic(connection, picker, generator.value as Generator, seed.valueAsNumber),
  );
  on("load-sample", () => picker.load(fetched(), { madeUp: `A made-up sample of ${name()}` }));
  on("save-sample", async () => {
    const stem = name()
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-");
    const files = await fetched();
    if (files.length === 1) saveAs(files[0].path.replace(/.*\//, ""), files[0].file);
    else saveAs(`sample-${stem}.zip`, await connection.call((desk) => desk.zip(files)));
  });
}

function fetchSample(folder: string, paths: string[]): Promise<PickedFile[]> {
  return Promise.all(
    paths.map(async (path) => {
      const response = await fetch(folder + path.split("/").map(encodeURIComponent).join("/"));
      if (!response.ok) throw new Error(`The sample ${path} could not be fetched (status ${response.status}).`);
      return { path, file: await response.blob() };
    }),
  );
}
