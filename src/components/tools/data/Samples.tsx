import type { VNode } from "preact";
import { useState } from "preact/hooks";
import general from "../../../../public/samples/general.json";
import tools from "../../../../public/samples/tools.json";
import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import { saveAs } from "../../save.ts";
import { Button, Menu } from "../../shared/controls.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { Run } from "../../shared/run.ts";
import { href } from "../../site.ts";
import type { DataPage } from "./data-page.ts";

/** The paths of each sample's files, within public/samples. */
const SAMPLES = new Map([...general, ...tools].map(({ name, files }) => [name, files]));
const NAMES = [...SAMPLES.keys()];

/** The samples of each format, for a reader who has no files at hand. */
export function Samples({ page, onOpen }: { page: DataPage; onOpen(): void }): VNode {
  const [sample, setSample] = useState(NAMES[0]);
  const [run] = useState(() => new Run());
  const load = (): void => {
    onOpen();
    page.inputs.corpus.load(fetchSample(sample), { madeUp: `A made-up sample of ${sample}` });
  };
  const download = async (): Promise<void> => {
    const files = await fetchSample(sample);
    const words = sample.toLowerCase().match(/[a-z\d]+/g);
    if (files.length === 1) saveAs(files[0].path.replace(/.*\//, ""), files[0].file);
    else saveAs(`sample-${words?.join("-")}.zip`, await page.connection.call((service) => service.zip(files)));
  };
  return (
    <details class="scripted">
      <summary>See what each file format looks like</summary>
      <div class="action">
        <label for="sample">A sample of</label>
        <Menu id="sample" options={NAMES} value={sample} onChange={setSample} />
        <Button data-action="load-sample" onClick={load}>
          Open
        </Button>
        <Button class="link" data-action="save-sample" onClick={() => run.start(download)}>
          Download
        </Button>
      </div>
      <RunStatus run={run} />
    </details>
  );
}

function fetchSample(name: string): Promise<PickedFile[]> {
  return Promise.all(
    (SAMPLES.get(name) ?? []).map(async (path) => {
      const response = await fetch(href(`samples/${path.split("/").map(encodeURIComponent).join("/")}`));
      if (!response.ok) throw new Error(`The sample ${path} could not be fetched (status ${response.status}).`);
      return { path, file: await response.blob() };
    }),
  );
}
