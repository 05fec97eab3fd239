// Presses, drags and arrow keys in a widget's output. They are read on its container, since its content is redrawn.
import { minIndex } from "d3-array";
import type { Action } from "../../lib/lessons/widget.ts";

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -99,
  End: 99,
};

const closest = ({ target }: Event, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null;

/** The token whose first or last edge is nearest to a point. Its line counts for more than its column. */
function nearestStop(handle: HTMLElement, x: number, y: number): number {
  const side = handle.classList.contains("first") ? "left" : "right";
  return minIndex(handle.closest(".track")?.children ?? [], (stop) => {
    const box = stop.getBoundingClientRect();
    return Math.abs(box[side] - x) + 10 * Math.max(0, box.top - y, y - box.bottom);
  });
}

function watchDrags(output: HTMLElement, act: (action: Action) => void): void {
  let drag: { name: string; lift: number; last: number } | undefined;
  output.addEventListener("pointerdown", (event) => {
    const handle = closest(event, "[data-drag]");
    const stop = handle?.parentElement?.getBoundingClientRect();
    if (!handle || !stop) return;
    event.preventDefault();
    handle.focus({ preventScroll: true });
    output.setPointerCapture(event.pointerId);
    // A handle hangs above or below its token, so the pointer is read as if it were level with the token.
    drag = {
      name: handle.dataset.drag ?? "",
      lift: (stop.top + stop.bottom) / 2 - event.clientY,
      last: Number(handle.ariaValueNow),
    };
  });
  output.addEventListener("pointermove", ({ clientX, clientY }) => {
    const handle = drag && output.querySelector<HTMLElement>(`[data-drag="${drag.name}"]`);
    if (!drag || !handle) return;
    const value = nearestStop(handle, clientX, clientY + drag.lift);
    if (value !== drag.last) act({ name: drag.name, value });
    drag.last = value;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    output.addEventListener(type, () => {
      drag = undefined;
    });
  }
}

/** A group of tokens is one stop for Tab. Left and right move by a token, and up and down by a line. */
function rove(group: HTMLElement, from: HTMLElement, key: string): void {
  const all = [...group.querySelectorAll("button")];
  const { top, left } = from.getBoundingClientRect();
  const sign = key === "ArrowDown" ? 1 : -1;
  const distance = (button: HTMLElement): number | undefined => {
    const box = button.getBoundingClientRect();
    return sign * (box.top - top) > 1 ? 100 * sign * (box.top - top) + Math.abs(box.left - left) : undefined;
  };
  const along = all.indexOf(from as HTMLButtonElement) + (STEPS[key] ?? 0);
  const next = /Up|Down/.test(key) ? all[minIndex(all, distance)] : all[Math.max(0, Math.min(all.length - 1, along))];
  if (!next) return;
  from.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}

export function watchGestures(output: HTMLElement, act: (action: Action) => void): void {
  watchDrags(output, act);
  output.addEventListener("click", (event) => {
    const pressed = closest(event, "[data-act], [data-drag]")?.dataset;
    if (pressed?.act) act({ name: pressed.act, value: pressed.value ?? "" });
  });
  output.addEventListener("keydown", (event) => {
    const [step, handle, group] = [STEPS[event.key], closest(event, "[data-drag]"), closest(event, "[data-roving]")];
    if (step === undefined || event.altKey || event.metaKey || !(handle || group)) return;
    event.preventDefault();
    if (handle) act({ name: `${handle.dataset.drag}By`, value: step });
    else if (group) rove(group, event.target as HTMLElement, event.key);
  });
}

/** Replaces the output, and keeps the focus and any open fold where they were. */
export function redraw(output: HTMLElement, html: string): void {
  const focused = output.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
  const folds = [...output.querySelectorAll("details")].map(({ open }) => open);
  output.innerHTML = html;
  for (const [i, fold] of output.querySelectorAll("details").entries()) fold.open = folds[i] ?? false;
  if (!focused) return;
  const keyed = [...output.querySelectorAll<HTMLElement>("[data-key]")];
  (keyed.find(({ dataset }) => dataset.key === focused.dataset.key) ?? keyed[0])?.focus({ preventScroll: true });
}
