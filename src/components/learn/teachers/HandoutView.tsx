import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Lesson } from "../../../lib/lessons/outline.ts";
import { Button, Checkbox, trustedHtml } from "../../shared/controls.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import type { Handout } from "./handout.ts";

export interface BuiltHandout {
  lesson: Lesson;
  number: number;
  html: string;
}

export function HandoutView({ handout, lesson, number }: BuiltHandout & { handout: Handout }): VNode {
  const { isOpen, withAnswers, isPrinting } = handout;
  useEffect(() => void handout.refresh(), [handout.key, isOpen.value]);
  // The class that leaves the rest of the page out has to be drawn first.
  useEffect(() => {
    if (!isPrinting.value) return;
    const end = (): void => {
      isPrinting.value = false;
    };
    addEventListener("afterprint", end, { once: true });
    print();
  }, [isPrinting.value]);
  return (
    <details
      class={isPrinting.value ? "handout printing" : "handout"}
      data-sheet={lesson.id}
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>{`${number}. ${lesson.title}`}</summary>
      <p>
        <strong>Watch for.</strong> {lesson.pitfall}
      </p>
      <p>
        <strong>To discuss.</strong> {lesson.discussion}
      </p>
      <div class="controls scripted">
        <Button onClick={() => handout.print()}>Print this sheet</Button>
        <Checkbox
          checked={withAnswers.value}
          onChange={(isTicked) => {
            withAnswers.value = isTicked;
          }}
        >
          With answers
        </Checkbox>
      </div>
      <RunStatus run={handout.task} />
      <div class="paper" hidden={!handout.isCurrent} data-pagefind-ignore>
        <h3>{`Lesson ${number}: ${lesson.title}`}</h3>
        {!withAnswers.value && <p>Name: ______________________________</p>}
        <ul class="rules">
          {lesson.rules.map((rule) => (
            <li>{rule}</li>
          ))}
        </ul>
        <div data-part="sheet" {...trustedHtml(handout.made.value.html)} />
      </div>
    </details>
  );
}
