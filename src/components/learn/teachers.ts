import { element, find, part } from "../dom.ts";
import { saveAs } from "../save.ts";
import { href } from "../site.ts";
import { carry } from "./page.ts";
import { DEFAULT_SEED, readSeed, settingsOf, withSettings } from "./settings.ts";
import { LessonTask } from "./task.ts";

const field = (id: string): HTMLInputElement => find(document, `#${id}`);
const addressOf = (path: string): string => new URL(href(`learn/${path}`), location.href).href;

function seedIn(input: HTMLInputElement): number | undefined {
  return input.reportValidity() ? readSeed(String(input.valueAsNumber)) : undefined;
}

function showLinks(seed: number): void {
  const [start, widget] = [field("first-page").value, find<HTMLSelectElement>(document, "#embedded")];
  field("class-link").value = withSettings(addressOf(start), { seed, projector: false });
  find<HTMLAnchorElement>(document, "#projected").href = withSettings(addressOf(start || "spans/"), {
    seed,
    projector: true,
  });
  const src = withSettings(addressOf(`embed/${widget.value}/`), { seed, projector: false });
  const frame = element("iframe", {
    src,
    title: widget.selectedOptions[0].text,
    width: "100%",
    height: "720",
    loading: "lazy",
  });
  field("snippet").value = frame.outerHTML;
  find<HTMLAnchorElement>(document, "#preview").href = src;
}

function attachCopying(button: HTMLElement): void {
  button.addEventListener("click", async () => {
    const source = field(button.dataset.copy ?? "");
    source.select();
    // There is no clipboard over plain HTTP.
    const isCopied = await navigator.clipboard?.writeText(source.value).then(
      () => true,
      () => false,
    );
    (button.nextElementSibling as HTMLElement).textContent = isCopied
      ? "Copied."
      : "It is selected: copy it from there.";
  });
}

/** Returns a function that brings the sheet up to date, if it is open. */
function attachSheet(root: HTMLDetailsElement, seedOf: () => number): () => Promise<boolean> {
  const [task, answers, body] = [new LessonTask(root), find<HTMLInputElement>(root, "input"), part(root, "sheet")];
  let shown = `${DEFAULT_SEED} false`;
  let pending = Promise.resolve(true);
  const fill = async (): Promise<boolean> => {
    const [seed, withAnswers] = [seedOf(), answers.checked];
    if (!root.open || shown === `${seed} ${withAnswers}`) return true;
    shown = "";
    body.replaceChildren();
    const html = await task.run((tutor, listener) =>
      tutor.sheet({ seed, lesson: root.dataset.sheet ?? "" }, withAnswers, listener),
    );
    if (!html) return false;
    body.innerHTML = html;
    shown = `${seed} ${withAnswers}`;
    return true;
  };
  const refresh = (): Promise<boolean> => {
    pending = pending.then(fill);
    return pending;
  };
  root.addEventListener("toggle", refresh);
  answers.addEventListener("change", refresh);
  find(root, '[data-do="print"]').addEventListener("click", async () => {
    if (!(await refresh())) return;
    root.classList.add("printing");
    window.print();
  });
  window.addEventListener("afterprint", () => root.classList.remove("printing"));
  return refresh;
}

function attachHomework(root: HTMLElement): void {
  const [task, input] = [new LessonTask(root), field("homework-seed")];
  input.value = String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000);
  for (const [file, name] of [
    ["students", "homework.zip"],
    ["key", "key.jsonl"],
  ] as const) {
    find(root, `[data-do="${file}"]`).addEventListener("click", async () => {
      const seed = seedIn(input);
      if (seed === undefined || task.isRunning) return;
      const bytes = await task.run((tutor) => tutor.homework(seed, file));
      if (bytes) saveAs(name, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    });
  }
}

export function startTeachers(): void {
  let { seed } = settingsOf(location.search);
  const input = field("class-seed");
  input.value = String(seed);
  const sheets = [...document.querySelectorAll<HTMLDetailsElement>("[data-sheet]")].map((root) =>
    attachSheet(root, () => seed),
  );
  input.addEventListener("change", () => {
    seed = seedIn(input) ?? seed;
    history.replaceState(null, "", withSettings(location.href, { seed, projector: false }));
    carry({ seed, projector: false });
    showLinks(seed);
    for (const refresh of sheets) refresh();
  });
  addEventListener("popstate", () => {
    input.value = String(settingsOf(location.search).seed);
    input.dispatchEvent(new Event("change"));
  });
  for (const id of ["first-page", "embedded"]) field(id).addEventListener("change", () => showLinks(seed));
  for (const button of document.querySelectorAll<HTMLElement>("[data-copy]")) attachCopying(button);
  attachHomework(field("homework-files"));
  showLinks(seed);
}
