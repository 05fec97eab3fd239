import type { VNode } from "preact";
import { thousands } from "../../../lib/core/wording.ts";
import type { Layer } from "../../../lib/corpus/corpus.ts";
import type { ReadOptions } from "../../../lib/corpus/formats/format.ts";
import { Checkbox, PRIVATE } from "../controls.tsx";
import type { CorpusInput } from "./corpus-input.ts";

interface Question {
  option: keyof ReadOptions;
  /** Only an error's message leaves a worker, so the loader's questions are known by the flags that they name. */
  flag: string;
  words: string;
  example: string;
  parse(text: string): string | string[] | undefined;
}

const name = (text: string): string | undefined => text.trim() || undefined;

const QUESTIONS: Question[] = [
  {
    option: "tagNames",
    flag: "--tag-names",
    words: "Names of the tags, in order from 0",
    example: "O, B-NAME, I-NAME",
    // The list may be pasted from Python or JSON, with its brackets and quotes.
    parse: (text) => text.match(/[^\s,[\]"']+/g) ?? undefined,
  },
  {
    option: "annotator",
    flag: "--annotator",
    words: "Annotator to read",
    example: "a name from the warning below",
    parse: name,
  },
];

/** The choices that some files leave open, and for which they have to be read again. */
export function ReadQuestions({ input }: { input: CorpusInput }): VNode | null {
  const picked = input.attempted.value ?? input.picked.value;
  if (!picked) return null;
  const overview = picked.files === input.picked.value?.files ? input.overview.value : undefined;
  const messages = [input.run.error.value, ...(overview?.summary.warnings ?? []).map(({ message }) => message)];
  const given = picked.choices.read ?? {};
  const asked = QUESTIONS.filter(({ option, flag }) => given[option] || messages.some((each) => each.includes(flag)));
  const answer = (options: ReadOptions): void => input.readAgain(picked, options);
  return (
    <>
      {asked.map(({ option, words, example, parse }) => (
        <TextQuestion
          key={option}
          words={words}
          example={example}
          given={[given[option] ?? []].flat().join(", ")}
          onAnswer={(text) => answer({ [option]: parse(text) })}
        />
      ))}
      {overview && overview.layers.length > 1 && (
        <Layers layers={overview.layers} pending={input.run.isRunning ? given.layer : undefined} onAnswer={answer} />
      )}
    </>
  );
}

function TextQuestion(props: { words: string; example: string; given: string; onAnswer(text: string): void }): VNode {
  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    props.onAnswer(String(new FormData(event.currentTarget).get("answer")));
  };
  return (
    <form class="asking" onSubmit={onSubmit}>
      <label>
        {props.words}
        <input type="text" name="answer" placeholder={props.example} defaultValue={props.given} {...PRIVATE} />
      </label>
      <button type="submit">Read again</button>
    </form>
  );
}

function Layers(props: { layers: Layer[]; pending?: string; onAnswer(options: ReadOptions): void }): VNode {
  const { layers, pending, onAnswer } = props;
  const chosen = pending?.split(",") ?? layers.filter((layer) => layer.chosen).map(({ name }) => name);
  const tick = (name: string, isTicked: boolean): void =>
    onAnswer({ layer: (isTicked ? [...chosen, name] : chosen.filter((other) => other !== name)).join() });
  return (
    <div class="asking" role="group" aria-label="Layers to read">
      Layers to read:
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
