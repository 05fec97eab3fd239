import type { ComponentProps, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { capitalised, someOf } from "../../../lib/core/wording.ts";
import { type DataRole, SYSTEMS } from "../../../lib/tools/data/roles.ts";
import { Checkbox } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import { AnalysisView } from "./AnalysisView.tsx";
import { DatasetList } from "./DatasetList.tsx";
import { Downloads } from "./Downloads.tsx";
import type { DataPage } from "./data-page.ts";
import { Samples } from "./Samples.tsx";

const OUTPUT_HINT =
  "Or drop it here, in any format that a corpus may have. Spans without their text take it from the gold corpus.";

export function dataViews(page: DataPage): Record<"load" | "agreement" | "review", VNode> {
  return { load: <Load page={page} />, agreement: <Agreement page={page} />, review: <Review page={page} /> };
}

function Load({ page }: { page: DataPage }): VNode {
  const { corpus } = page.inputs;
  const zone = useRef<HTMLDivElement>(null);
  // What was pressed may lie a screen below the progress, and goes once a corpus is open.
  const toZone = (): void => zone.current?.focus();
  return (
    <>
      <div class={corpus.isLoaded ? "zone scripted" : "zone empty scripted"} ref={zone} tabIndex={-1}>
        <CorpusPicker
          input={corpus}
          label="Corpus"
          empty="Drop annotated notes here"
          hint="brat, CoNLL, JSON, a table, or an annotation tool's export. They are read on this device."
          filesOnly={!corpus.isLoaded}
          open
        />
      </div>
      {corpus.isLoaded ? (
        <Downloads
          name="corpus"
          lead="Download it as"
          from={[corpus]}
          write={(format, signal) => page.connection.stoppable(signal, (service) => service.convert(format))}
        />
      ) : (
        <DatasetList input={corpus} onOpen={toZone} />
      )}
      <Samples page={page} onOpen={toZone} />
    </>
  );
}

function Agreement({ page }: { page: DataPage }): VNode {
  return (
    <>
      <OtherPicker
        page={page}
        of="second"
        label="Second annotation set"
        empty="No files yet."
        hint="Or drop them here. Documents are paired by their text, so their names and format may differ."
        unmatched="counted as disagreements"
      />
      <AnalysisView page={page} analysis="agreement" verb="Compare" differences="Disagreements" />
    </>
  );
}

function Review({ page }: { page: DataPage }): VNode {
  const { corpus, donor, system, permuted } = page.inputs;
  const [withGold, setWithGold] = useState(false);
  return (
    <>
      <OtherPicker
        page={page}
        of="system"
        label="Your system's output"
        empty={corpus.isLoaded ? "No files yet." : "First open the gold corpus, at the top of the page."}
        hint={OUTPUT_HINT}
        unmatched="counted as wrong"
      />
      <details>
        <summary>Add more systems, or training data</summary>
        <OtherSystems page={page} />
        <OtherPicker
          page={page}
          of="training"
          label="Training corpus"
          empty="None, so the gold corpus's train split serves, if it has one."
          hint="Or drop it here: the annotated documents that your system learned from."
          unmatched="counted as wrong when our CRF predicts them"
          plain={false}
        />
      </details>
      <details>
        <summary>Test it on entities that it cannot have memorised</summary>
        <p class="hint">
          Every entity of the test set is replaced by a string of the same label from another corpus, one that is no
          entity in your gold or training data. Download that permuted set, run your system on it, and load the result.
          The same corpora and seed always give the same set, so you can come back another day.
        </p>
        <OtherPicker
          page={page}
          of="donor"
          label="Corpus of new strings"
          empty="None."
          hint="Or drop it here: annotated notes from elsewhere, with the gold corpus's labels."
          unmatched="left out"
        />
        <Downloads
          name="permuted"
          lead="Download the permuted set as"
          from={[corpus, donor]}
          write={(format, signal) => page.connection.stoppable(signal, (service) => service.permuted(format, withGold))}
        >
          <Checkbox id="with-gold" checked={withGold} onChange={setWithGold}>
            with its gold entities
          </Checkbox>
        </Downloads>
        <OtherPicker
          page={page}
          of="permuted"
          label="Your system's output on the permuted set"
          empty="None. It can be added after the output on the original set and the new strings."
          hint="Or drop it here, with the permuted set's ids or in its order."
          unmatched="left out"
          disabled={!permuted.isLoaded && !(system.isLoaded && donor.isLoaded)}
        />
      </details>
      <details>
        <summary>More settings</summary>
        <div class="settings">
          <FormSettings form={page.form} explained />
        </div>
      </details>
      <AnalysisView page={page} analysis="review" verb="Score" differences="Errors in their context" />
    </>
  );
}

/** A picker for each further system that is loaded, and an empty one for the next. */
function OtherSystems({ page }: { page: DataPage }): VNode {
  const others = [...SYSTEMS].slice(1);
  const last = others.findLastIndex(([role]) => page.inputs[role].isLoaded);
  return (
    <>
      {others.slice(0, last + 2).map(([role, name]) => {
        const paths = page.inputs[role].picked.value?.files.map(({ path }) => path);
        const label = `${capitalised(name)}'s output${paths ? `: ${someOf(paths, 1)}` : ""}`;
        return (
          <OtherPicker
            key={role}
            page={page}
            of={role}
            label={label}
            empty="None."
            hint={OUTPUT_HINT}
            unmatched="counted as wrong"
          />
        );
      })}
    </>
  );
}

interface OtherProps extends Omit<ComponentProps<typeof CorpusPicker>, "input"> {
  page: DataPage;
  of: DataRole;
  /** What becomes of a label that the gold corpus lacks. */
  unmatched: string;
}

/** A picker whose corpus is held against the one at the top of the page. */
function OtherPicker({ page, of, unmatched, ...rest }: OtherProps): VNode {
  const compareWith = { labels: page.inputs.corpus.labels, otherwise: unmatched };
  const filesOnly = SYSTEMS.has(of) || of === "permuted";
  return (
    <CorpusPicker
      input={page.inputs[of]}
      filesOnly={filesOnly}
      disabled={!page.canLoad(of)}
      compareWith={compareWith}
      plain
      {...rest}
    />
  );
}
