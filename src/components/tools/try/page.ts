import { find } from "../../dom.ts";
import { warnWhile } from "../../privacy/unsaved.ts";
import { ignoreStrayDrops } from "../../shared/files.ts";
import { type Control, keepInputs } from "./keeping.ts";
import { Models } from "./models.ts";
import { Runner } from "./runner.ts";
import { Tagging } from "./tagging.ts";
import { Testing } from "./testing.ts";
import { Training } from "./training.ts";

export function startPage(): void {
  const refresh = (): void => {
    for (const section of [tagging, training, testing]) section.refresh();
  };
  const runner = new Runner();
  const models = new Models(find(document, "#model"), find(document, "[data-models]"), runner, refresh);
  const tagging = new Tagging(find(document, "#tag"), runner, models, refresh);
  const training = new Training(find(document, "#train"), runner, models);
  const testing = new Testing(find(document, "#test"), runner, models, (entry) => tagging.use(entry), refresh);
  refresh();
  ignoreStrayDrops();
  guardWork(runner);
}

/** Files, settings and terms can be kept. A model is saved as a file instead, and pasted text is never stored. */
function guardWork(runner: Runner): void {
  const terms = find<HTMLTextAreaElement>(document, '[data-part="terms"] textarea');
  const settings = [...document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[data-setting]")];
  const named = settings.map((each) => [`${each.closest("section")?.id}/${each.dataset.setting}`, each] as const);
  keepInputs(runner.connection, new Map<string, Control>([...named, ["terms", terms]]));
  const text = find<HTMLTextAreaElement>(document, "#tag textarea");
  const isPasted = (): boolean => text.value.trim() !== "" && text.value !== text.defaultValue;
  warnWhile(() => runner.isBusy || isPasted() || find(document, "#model").hasAttribute("data-unsaved"));
}
