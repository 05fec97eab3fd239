import { find, part } from "../dom.ts";
import { DEFAULT_SEED } from "./settings.ts";
import { LessonTask } from "./task.ts";

/** A prediction cannot be changed once it has been run. An exercise can be tried any number of times. */
export async function attachQuestion(root: HTMLElement, seed: number): Promise<void> {
  const at = { seed, lesson: root.dataset.lesson ?? "", id: root.dataset.question ?? "" };
  const task = new LessonTask(root);
  const form = find<HTMLFormElement>(root, "form");
  const [asked, feedback] = [find<HTMLFieldSetElement>(root, "fieldset"), part(root, "feedback")];
  const [submit, reveal] = [find(root, '[type="submit"]'), find(root, '[data-do="reveal"]')];
  const isPrediction = root.classList.contains("prediction");
  const tell = (outcome: string, html: string): void => {
    feedback.dataset.outcome = outcome;
    feedback.innerHTML = html;
    if (outcome !== "wrong" && document.activeElement === reveal) root.focus({ preventScroll: true });
    reveal.hidden = outcome !== "wrong";
  };

  const response = (): string => new FormData(form).getAll("response").join(" ");

  // Feedback is about the answer that was checked, and not about what it is then changed to.
  form.addEventListener("input", () => tell("", ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (task.isRunning) return;
    const given = response();
    asked.disabled = isPrediction;
    tell("", "");
    const checked = await task.run((tutor, listener) => tutor.check(at, given, listener));
    if (!checked || (!isPrediction && response() !== given)) {
      asked.disabled = false;
      return;
    }
    tell(checked.isRight ? "right" : isPrediction ? "surprise" : "wrong", checked.html);
    if (!isPrediction) return;
    if (document.activeElement === submit) root.focus({ preventScroll: true });
    submit.hidden = true;
  });
  reveal.addEventListener("click", async () => {
    const html = task.isRunning ? undefined : await task.run((tutor, listener) => tutor.reveal(at, listener));
    if (html) tell("shown", html);
  });

  if (seed === DEFAULT_SEED) return;
  // Until it has been posed anew, the page holds the question of another seed.
  form.hidden = true;
  const html = await task.run((tutor) => tutor.pose(at));
  if (!html) return part(root, "status").after("Reload the page to see this question.");
  asked.innerHTML = html;
  form.hidden = false;
}
