import type { VNode } from "preact";
import { CONTROLS } from "../../lib/core/remedies.ts";
import { PRIVATE } from "./controls.tsx";

/** A list of tags may be pasted from Python or JSON, with its brackets and quotes. */
export const TAG_NAMES = {
  words: `${CONTROLS.tagNames}, in order from 0`,
  example: "O, B-NAME, I-NAME",
  parse: (text: string): string[] | undefined => text.match(/[^\s,[\]"']+/g) ?? undefined,
};

/** Something that files leave open, and for which they have to be read again. */
export function TextQuestion(props: {
  words: string;
  example?: string;
  given?: string;
  onAnswer(text: string): void;
}): VNode {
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
