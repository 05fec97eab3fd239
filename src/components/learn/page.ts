import { hydrateEncoderPicker } from "../shared/encoder/EncoderPicker.tsx";
import { href } from "../site.ts";
import { attachQuestion } from "./question.ts";
import { type ClassSettings, settingsOf, withSettings } from "./settings.ts";
import { WidgetView } from "./widget.ts";

const all = <T extends HTMLElement = HTMLElement>(selector: string): T[] => [...document.querySelectorAll<T>(selector)];

/** Every link within the course keeps the class's settings. */
export function carry(settings: ClassSettings): void {
  document.documentElement.classList.toggle("projector", settings.projector);
  for (const link of all<HTMLAnchorElement>("a[href]:not([href^='#'], [data-fixed])")) {
    if (link.pathname.startsWith(href("learn/"))) link.href = withSettings(link.href, settings);
  }
  for (const seed of all("[data-seed]")) seed.textContent = String(settings.seed);
  for (const link of all<HTMLAnchorElement>("[data-projector]")) {
    link.href = withSettings(location.href, { ...settings, projector: !settings.projector });
    link.textContent = settings.projector ? "Show the full text" : "Projector view";
  }
}

export function startPage(): void {
  const { problem, ...settings } = settingsOf(location.search);
  carry(settings);
  for (const place of all("[data-seed-problem]")) place.textContent = problem ?? "";

  const widgets: WidgetView[] = [];
  const changed = (): void => {
    for (const widget of widgets) widget.encoderChanged();
  };
  const [picker] = all("[data-encoder-picker]").map((root) => hydrateEncoderPicker(root, changed));
  document.addEventListener("encoder", changed);
  for (const button of all('[data-do="load-encoder"]')) {
    button.addEventListener("click", async () => {
      if (!(await picker.request())) return;
      button.focus();
      changed();
    });
  }
  // In the page's order, which is the order in which the worker then serves them.
  for (const root of all("[data-widget], [data-question]")) {
    if (root.dataset.widget) widgets.push(new WidgetView(root, settings.seed, picker));
    else attachQuestion(root, settings.seed);
  }
}
