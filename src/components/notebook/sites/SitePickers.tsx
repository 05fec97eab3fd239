import type { VNode } from "preact";
import { COUNTS_FORMAT, siteName } from "../../../lib/studies/transfer/roles.ts";
import { Button, Field } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import type { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import type { NotebookPage } from "../page.ts";
import { SaveModels } from "./SaveModels.tsx";

const hasNotes = ({ overview }: CorpusInput): boolean => Boolean(overview.value?.summary.documents);

function NameField({ input }: { input: CorpusInput }): VNode {
  const onChange = (typed: string): void => input.choose({ name: typed.trim() || undefined });
  return (
    <div class="controls">
      <label class="setting">
        Name in the results
        <Field value={siteName(input.role, input.picked.value?.choices)} maxLength={30} onChange={onChange} />
      </label>
    </div>
  );
}

function SitePicker({ input, others }: { input: CorpusInput; others: CorpusInput[] }): VNode {
  const label = input.isLoaded ? `Site ${input.role}` : "Add a site";
  if (input.overview.value?.summary.format === COUNTS_FORMAT) {
    return (
      <fieldset class="picker" data-corpus={input.role}>
        <legend>{label}</legend>
        <p role="status">A file of counts: how the models did on notes that stay at this site.</p>
        <NameField input={input} />
        <div class="controls">
          <Button class="link" data-action="forget" onClick={() => input.forget()}>
            Forget this file
          </Button>
        </div>
      </fieldset>
    );
  }
  const shared = (others[0]?.labels ?? []).filter((each) => others.every(({ labels }) => labels.includes(each)));
  return (
    <CorpusPicker
      {...{ input, label }}
      empty="Its annotated notes, or the file of counts that it sent."
      compareWith={{ labels: shared, otherwise: "left out" }}
    >
      {input.isLoaded && <NameField input={input} />}
    </CorpusPicker>
  );
}

/** The sites that are loaded, and one place for another. */
export function SitePickers({ page }: { page: NotebookPage }): VNode {
  const inputs = page.corpora;
  const free = inputs.find(({ isLoaded }) => !isLoaded);
  const shown = inputs.filter((input) => input.isLoaded || input.run.isRunning || input === free);
  const withNotes = inputs.filter(hasNotes);
  return (
    <div data-sites>
      {shown.map((input) => (
        <SitePicker key={input.role} input={input} others={withNotes.filter((other) => other !== input)} />
      ))}
      {withNotes.length > 0 && !page.settings.evidence && <SaveModels page={page} />}
    </div>
  );
}
