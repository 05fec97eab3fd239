import type { VNode } from "preact";
import type { MenuOption } from "../shared/controls.tsx";
import type { Classroom } from "./classroom.ts";
import { QuestionView } from "./QuestionView.tsx";
import { type BuiltQuestion, QuestionState } from "./question-state.ts";
import { type BuiltTerm, TermView } from "./TermView.tsx";
import { type BuiltHandout, HandoutView } from "./teachers/HandoutView.tsx";
import { Handout } from "./teachers/handout.ts";
import { Homework } from "./teachers/homework.ts";
import { ClassLink, Embed, HomeworkView } from "./teachers/views.tsx";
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
  notice: (classroom: Classroom, explains: boolean): Part => ({ view: <ClassNotice {...{ classroom, explains }} /> }),
  encoder: (classroom: Classroom): Part => ({ view: <EncoderChooser classroom={classroom} /> }),
  again: (classroom: Classroom, lesson: string): Part => ({ view: <StartAgain {...{ classroom, lesson }} /> }),
  link: (classroom: Classroom, lessons: MenuOption[]): Part => ({ view: <ClassLink {...{ classroom, lessons }} /> }),
  embed: (classroom: Classroom, widgets: MenuOption[][]): Part => ({ view: <Embed {...{ classroom, widgets }} /> }),
  handout: (classroom: Classroom, built: BuiltHandout): Part => ({
    view: <HandoutView handout={new Handout(classroom, built.lesson.id, built.html)} {...built} />,
  }),
  homework(classroom: Classroom): Part {
    const state = new Homework(classroom);
    return { state, view: <HomeworkView homework={state} /> };
  },
};

export type PartKind = keyof typeof PARTS;

export const partOf = (kind: PartKind, classroom: Classroom, built: unknown): Part =>
  PARTS[kind](classroom, built as never);
