import { GENERATED, type LessonCorpus, type Need, staysGenerated } from "./corpora.ts";
import type { Course } from "./course.ts";

export type WidgetValue = string | number | boolean;
export type WidgetValues = Record<string, WidgetValue>;

/** What a student did: a control was set or pressed, or something in the output was. */
export interface Action {
  name: string;
  value: WidgetValue;
}

export type WidgetControl = { name: string; label: string } & (
  | { kind: "text" | "sentence" | "toggle" | "button" }
  | { kind: "slider"; min: number; max: number; step?: number }
  | { kind: "choice" | "chips"; options: [value: WidgetValue, name: string][] }
  /** Repeats the action `name` until the widget is finished. Pressed again, it first sets the value `step` to 0. */
  | { kind: "play"; pause: number }
);

export interface Shown {
  html: string;
  /** What the output says, in words. */
  reading: string;
  finished?: boolean;
}

/** All that a page knows of a widget. */
export interface WidgetFrame<V extends WidgetValues = WidgetValues> {
  title: string;
  /** How to work it. It also has to serve where the widget is embedded without its lesson. */
  hint: string;
  source: string;
  start: V;
  controls: WidgetControl[];
  /** The words on the button that starts it. Without them it arrives drawn. */
  waitsFor?: string;
  /** Set when it takes too long to follow every change of a control. */
  isSlow?: boolean;
  encoder?: "optional" | "needed";
}

/** Something to change and watch. */
export interface Widget<V extends WidgetValues = WidgetValues> extends WidgetFrame<V> {
  /** On a corpus that lacks this, it stays on generated notes and says so. */
  need?: Need;
  /** Changes that go beyond setting the value that the action names. */
  act?(values: V, action: Action, course: Course): Partial<V> | undefined;
  show(values: V, course: Course): Shown | Promise<Shown>;
}

export const LONGEST_TEXT = 300;
export const TYPED = "Computed from what you enter, which stays on this device.";

export const RESET: WidgetControl = { kind: "button", name: "reset", label: "Reset" };

export type WidgetMaker = (corpus: LessonCorpus) => Widget;

export function widget<V extends WidgetValues>(definition: Widget<V>): Widget {
  return definition as unknown as Widget;
}

export function widgetOn(corpus: LessonCorpus, make: WidgetMaker): Widget {
  const wanted = make(corpus);
  if (!wanted.need || corpus.has.includes(wanted.need)) return wanted;
  const own = make(GENERATED);
  return {
    ...own,
    source: `${staysGenerated(corpus, wanted.need)} ${own.source}`,
    act: (values, action, course) => own.act?.(values, action, course.generated),
    show: (values, course) => own.show(values, course.generated),
  };
}

export function numbered(values: readonly number[]): [number, string][] {
  return values.map((value) => [value, String(value)]);
}

export function afterAction(subject: Widget, values: WidgetValues, action: Action, course: Course): WidgetValues {
  const { name, value } = action;
  const own = subject.act?.(values, action, course) as WidgetValues | undefined;
  if (own) return { ...values, ...own };
  if (name === "reset") return subject.start;
  if (!Object.hasOwn(subject.start, name)) return values;
  const kind = typeof subject.start[name];
  return { ...values, [name]: kind === "number" ? Number(value) : kind === "string" ? String(value) : value };
}
