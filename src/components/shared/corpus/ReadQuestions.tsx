import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CONTROLS, type Remedy, wordsFor } from "../../../lib/core/remedies.ts";
import { thousands } from "../../../lib/core/wording.ts";
import type { Layer } from "../../../lib/corpus/corpus.ts";
import type { ReadOptions } from "../../../lib/corpus/formats/format.ts";
import { describeColumns } from "../../../lib/corpus/summary.ts";
import { Checkbox } from "../controls.tsx";
import { TAG_NAMES, TextQuestion } from "../TextQuestion.tsx";
import type { CorpusInput } from "./corpus-input.ts";

interface Question {
  /** Only an error's message leaves a worker, so the loader's questions are known by the fields that they name. */
  option: keyof ReadOptions & Remedy;
  words: string;
  example?: string;
  parse(text: string): string | string[] | undefined;
}

const one = (text: string): string | undefined => text.trim() || undefined;
const several = (text: string): string[] | undefined => one(text)?.split(/\s*,\s*/);

const QUESTIONS: Question[] = [
  { option: "tagNames", ...TAG_NAMES },
  { option: "annotator", words: CONTROLS.annotator, example: "a name from the warning below", parse: one },
];

/** `role` is that of a summary's `columns`. */
const COLUMNS: (Question & { role: string })[] = [
  { option: "textColumn", role: "text", words: `${CONTROLS.textColumn}, with commas between`, parse: several },
  { option: "idColumn", role: "id", words: CONTROLS.idColumn, parse: one },
  { option: "patientColumn", role: "patient", words: CONTROLS.patientColumn, parse: one },
  { option: "tagColumn", role: "tag", words: `${CONTROLS.tagColumn}, by name or number`, parse: one },
];

/** The choices that some files leave open, and for which they have to be read again. */
export function ReadQuestions({ input }: { input: CorpusInput }): VNode | null {
  const picked = input.attempted.value ?? input.picked.value;
  // What was typed for some files goes with them.
  const key = useMemo(() => Symbol(), [picked?.files]);
  // A data set is read as its entry says, unless a kept choice says otherwise.
  if (!picked || (picked.choices.dataset && !picked.choices.read)) return null;
  const overview = picked.files === input.picked.value?.files ? input.overview.value : undefined;
  const { warnings = [], columns = [] } = overview?.summary ?? {};
  const messages = [input.run.error.value, ...warnings.map(({ message }) => message)];
  const given = picked.choices.read ?? {};
  const isAsked = ({ option }: Question): boolean =>
    given[option] !== undefined || messages.some((message) => message.includes(wordsFor(option)));
  const answer = (options: ReadOptions): void => input.readAgain(picked, options);
  const field = ({ option, words, example, parse }: Question): VNode => (
    <TextQuestion
      key={option}
      words={words}
      example={example}
      given={[given[option] ?? []].flat().join(", ")}
      onAnswer={(text) => answer({ [option]: parse(text) })}
    />
  );
  // Any table has a use for ids and patients, and either for texts or for tags.
  const served = (role: string): string[] | undefined => columns.find(({ roles }) => roles[role])?.roles[role];
  const lacking = served("tag") ? "text" : "tag";
  const ofColumns = COLUMNS.filter((each) => isAsked(each) || (columns.length > 0 && each.role !== lacking));
  return (
    <Fragment key={key}>
      {QUESTIONS.filter(isAsked).map(field)}
      {columns.map((use) => (
        <p data-part="columns">{describeColumns(use)}.</p>
      ))}
      {ofColumns.length > 0 && (
        <details open={ofColumns.some(isAsked)}>
          <summary>Choose the columns</summary>
          {ofColumns.map((question) => field({ ...question, example: served(question.role)?.join(", ") }))}
        </details>
      )}
      {overview && overview.layers.length > 1 && (
        <Layers layers={overview.layers} pending={input.run.isRunning ? given.layer : undefined} onAnswer={answer} />
      )}
    </Fragment>
  );
}

function Layers(props: { layers: Layer[]; pending?: string; onAnswer(options: ReadOptions): void }): VNode {
  const { layers, pending, onAnswer } = props;
  const chosen = pending?.split(",") ?? layers.filter((layer) => layer.chosen).map(({ name }) => name);
  const tick = (name: string, isTicked: boolean): void =>
    onAnswer({ layer: (isTicked ? [...chosen, name] : chosen.filter((other) => other !== name)).join() });
  return (
    <div class="asking" role="group" aria-label={CONTROLS.layer}>
      {CONTROLS.layer}:
      {layers.map(({ name, entities }) => (
        <Checkbox
          key={name}
          checked={chosen.includes(name)}
          disabled={chosen.length === 1 && chosen[0] === name}
          onChange={(isTicked) => tick(name, isTicked)}
        >
          {name} ({thousands(entities)})
        </Checkbox>
      ))}
    </div>
  );
}
