import { signal } from "@preact/signals";
import { choice, resolveSettings, SEED, type SettingsOf, toggle } from "../../lib/core/parameters.ts";
import { capitalised } from "../../lib/core/wording.ts";
import { CORPORA, type LessonCorpus } from "../../lib/lessons/corpora.ts";
import { Connection } from "../connection.ts";
import type { keepInTab } from "../privacy/tab.ts";
import { EncoderInput } from "../shared/encoder/encoder-input.ts";
import { Form, problemWith } from "../shared/form.ts";
import type { TutorConnection } from "./task.ts";

/** The settings of a class's link. */
export const CLASS = {
  seed: { ...SEED, help: "decides the notes, the models and the numbers in the exercises" },
  corpus: choice(
    { label: "Notes", help: "the text that the lessons work on" },
    Object.fromEntries(CORPORA.map(({ id, title }) => [id, capitalised(title)])),
    CORPORA[0].id,
  ),
  projector: toggle({ label: "Projector view", help: "larger, and without the paragraphs" }, false),
};

type ClassSettings = SettingsOf<typeof CLASS>;

/** Those that the pages are built for. */
export const DEFAULTS = resolveSettings(CLASS);

type Keep = typeof keepInTab;

/** What the parts of a course page share: the class's settings, the tutor's worker and the encoder. */
export class Classroom {
  readonly form = new Form(CLASS);
  readonly encoder = new EncoderInput();
  /** The page's own. */
  readonly address = signal("");
  readonly linkProblem = signal("");
  readonly connection: TutorConnection;
  readonly keep: Keep;

  constructor(connection: TutorConnection = new Connection(), keep: Keep = () => {}) {
    this.connection = connection;
    this.keep = keep;
  }

  get corpus(): LessonCorpus {
    return CORPORA.find(({ id }) => id === this.form.values.corpus) as LessonCorpus;
  }

  /** All that the notes, models and exercises follow from. */
  get at(): Pick<ClassSettings, "seed" | "corpus"> {
    const { seed, corpus } = this.form.values;
    return { seed, corpus };
  }

  get isAsBuilt(): boolean {
    return this.at.seed === DEFAULTS.seed && this.at.corpus === DEFAULTS.corpus;
  }

  /** The start of the names under which a lesson's work is kept. */
  folderOf(lesson: string): string {
    return `${this.at.corpus}/${this.at.seed}/${lesson}/`;
  }

  open(address: string): void {
    const given = Object.fromEntries(new URL(address).searchParams);
    const problems = Object.entries(CLASS).map(([name, each]) => (name in given ? problemWith(each, given[name]) : ""));
    const problem = problems.filter(Boolean).join(" ");
    this.address.value = address;
    this.form.restore(given, "");
    this.linkProblem.value =
      problem && `A setting in this link was ignored. ${problem} Check the link with your teacher.`;
  }

  /** `path`, from this page, with the class's settings. The build knows no address, and leaves it as it is. */
  link(path: string, changes: Partial<ClassSettings> = {}): string {
    const settings = Object.entries({ ...this.form.values, ...changes });
    const changed = settings.filter(([name, value]) => value !== DEFAULTS[name as keyof ClassSettings]);
    const query = new URLSearchParams(changed.map(([name, value]) => [name, String(value)]));
    if (!this.address.value) return `${path}?${query}`;
    return Object.assign(new URL(path, this.address.value), { search: query }).href;
  }
}
