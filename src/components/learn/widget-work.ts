import type { Action, Shown, WidgetFrame, WidgetValues } from "../../lib/lessons/widget.ts";

/** All that it takes to show a widget again as it was left. */
export interface WidgetWork {
  /** Where it is not the build's. */
  frame?: WidgetFrame;
  values?: WidgetValues;
  shown?: Shown;
  /** Those that `values` and `shown` do not take in yet. */
  actions: Action[];
}

/** What may be stored. Typed text could be a real note, so it is left out, with any output or string made from it. */
export function withoutTyping(work: WidgetWork, { controls, start }: WidgetFrame): WidgetWork {
  const typed = controls.filter(({ kind }) => kind === "text" || kind === "sentence").map(({ name }) => name);
  const { frame, values = start } = work;
  const actions = work.actions.filter(({ name }) => !typed.includes(name));
  if (typed.every((name) => values[name] === start[name])) return { ...work, actions };
  const settings = Object.entries(values).filter(([, value]) => typeof value !== "string");
  return { frame, values: { ...start, ...Object.fromEntries(settings) }, actions };
}
