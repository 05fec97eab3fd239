import { hookAt, hooksIn, isDrawn, mark, step } from "./hooks.ts";

export const CHOSEN = "drill-chosen";
const CURSOR = "drill-cursor";
/** In pixels, between a number and the panel beneath it. */
const CLEARANCE = 24;

/** Scrolls just far enough that a number is in view, above its exhibit's panel if that is open. */
export function reveal(section: HTMLElement, hook: Element): void {
  if (!isDrawn(hook)) return;
  hook.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const covered = section.querySelector(".drill-panel")?.clientHeight ?? 0;
  const top = hook.getBoundingClientRect().bottom + CLEARANCE - (innerHeight - covered);
  if (top > 0) scrollBy({ top });
}

/** Hears a number being chosen in an exhibit's tables and figures, by pointer or by key. */
export function listenForChoices(section: HTMLElement, choose: (hook: Element, box: HTMLElement | null) => void): void {
  section.addEventListener("click", (event) => {
    const hook = hookAt(event);
    const selection = getSelection();
    const isSelecting = selection?.isCollapsed === false && selection.containsNode(event.target as Node, true);
    if (!hook || isSelecting) return;
    mark(section, CURSOR, hook);
    choose(hook, hook.closest(".scroll"));
  });
  // Each table or figure is one tab stop already, for scrolling, which an arrow still does where it leads nowhere.
  section.addEventListener("keydown", (event) => {
    const box = event.target as HTMLElement;
    if (!box.matches(".scroll") || event.altKey || event.ctrlKey || event.metaKey) return;
    const hooks = hooksIn(box).filter(isDrawn);
    const current = hooks.find(({ classList }) => classList.contains(CURSOR));
    const next = event.key === "Enter" ? (current ?? hooks[0]) : step(hooks, current, event.key);
    if (!next) return;
    event.preventDefault();
    mark(section, CURSOR, next);
    if (event.key === "Enter") choose(next, box);
    else reveal(section, next);
  });
}
