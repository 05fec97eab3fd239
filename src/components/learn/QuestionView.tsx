import type { VNode } from "preact";
import type { AnswerField } from "../../lib/lessons/question.ts";
import { decimalsOf } from "../../lib/lessons/question-html.ts";
import { PRIVATE, trustedHtml } from "../shared/controls.tsx";
import { RunStatus } from "../shared/RunStatus.tsx";
import { Options } from "./Control.tsx";
import { PassingButton } from "./PassingButton.tsx";
import type { QuestionState } from "./question-state.ts";

/** Answers are kept in the tab, so the field has no room for a pasted note. */
const LONGEST_ANSWER = 50;

type FormEvent = Event & { currentTarget: HTMLFormElement };

const responseOf = ({ currentTarget }: FormEvent): string[] =>
  new FormData(currentTarget).getAll("response").map(String);

export function QuestionView({ question }: { question: QuestionState }): VNode {
  const { built, task, asked, isFinal } = question;
  const { response, feedback } = question.work.value;
  const { html, entry } = asked ?? built.asked;
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    question.check(responseOf(event));
  };
  return (
    <>
      {/* Until it is posed for this class, the build's question holds its place unseen. */}
      <form
        class={asked ? undefined : "unposed"}
        autocomplete="off"
        onInput={(event) => question.enter(responseOf(event))}
        onSubmit={onSubmit}
      >
        <fieldset aria-labelledby={`${built.id}-title`} disabled={isFinal || (built.isPrediction && task.isRunning)}>
          <div {...trustedHtml(html)} />
          <Entry entry={entry} response={response} />
        </fieldset>
        <div class="controls scripted">
          {!isFinal && (
            <PassingButton type="submit" class="primary">
              {built.isPrediction ? "Commit and run" : "Check"}
            </PassingButton>
          )}
          {feedback?.outcome === "wrong" && (
            <PassingButton class="link" onClick={() => question.reveal()}>
              Show the working
            </PassingButton>
          )}
        </div>
      </form>
      <RunStatus run={task} />
      {!asked && (task.error.value || task.outcome.value) && (
        <PassingButton onClick={() => question.pose()}>Try again</PassingButton>
      )}
      <div
        class="feedback"
        data-part="feedback"
        data-outcome={feedback?.outcome}
        role="status"
        {...trustedHtml(feedback?.html ?? "")}
      />
    </>
  );
}

function Entry({ entry, response }: { entry: AnswerField; response: string[] }): VNode {
  if (entry.kind === "choice") {
    const options = entry.options.map((option): [string, string] => [option, option]);
    return <Options name="response" label="Your answer" options={options} value={response[0]} />;
  }
  if (entry.kind === "tags") {
    return (
      <div class="tagging">
        {entry.words.map((word, i) => (
          <label>
            <span>{word}</span>
            <select name="response" aria-label={`Tag of ${word}`} value={response[i] ?? entry.options[0]}>
              {entry.options.map((option) => (
                <option value={option}>{option}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    );
  }
  const size = entry.kind === "number" ? 8 : 24;
  return (
    <label class="setting">
      {`Your answer${decimalsOf(entry)}`}
      <input
        type="text"
        name="response"
        size={size}
        maxLength={LONGEST_ANSWER}
        value={response[0] ?? ""}
        autocapitalize="off"
        {...PRIVATE}
      />
    </label>
  );
}
