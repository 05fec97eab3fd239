import type { VNode } from "preact";
import type { Classroom } from "./classroom.ts";
import { QuestionView } from "./QuestionView.tsx";
import { type BuiltQuestion, QuestionState } from "./question-state.ts";
import { type BuiltTerm, TermView } from "./TermView.tsx";
import { ClassLine, ClassNotice, EncoderChooser, StartAgain } from "./views.tsx";
import { WidgetView } from "./WidgetView.tsx";
import { type BuiltWidget, WidgetState } from "./widget-state.ts";

interface Part {
  view: VNode;
  state?: { start(): unknown };
}

/** The islands of the course's pages. Each is made of what the build worked out for it, there and again in the page. */
const PARTS = {
  widget(classroom: Classroom, built: BuiltWidget): Part {
    const state = new WidgetState(classroom, built);
    return { state, view: <WidgetView widget={state} /> };
  },
  question(classroom: Classroom, built: BuiltQuestion): Part {
    const state = new QuestionState(classroom, built);
    return { state, view: <QuestionView question={state} /> };
  },
  term: (_: Classroom, built: BuiltTerm): Part => ({ view: <TermView {...built} /> }),
  line: (classroom: Classroom, projects: boolean): Part => ({ view: <ClassLine {...{ classroom, projects }} /> }),
  notice: (classroom: Classroom): Part => ({ view: <ClassNotice classroom={classroom} /> }),
  encoder: (classroom: Classroom): Part => ({ view: <EncoderChooser classroom={classroom} /> }),
  again: (classroom: Classroom, lesson: string): Part => ({ view: <StartAgain {...{ classroom, lesson }} /> }),
};

export type PartKind = keyof typeof PARTS;

export const partOf = (kind: PartKind, classroom: Classroom, built: unknown): Part =>
  PARTS[kind](classroom, built as never);
