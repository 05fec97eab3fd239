import { signal } from "@preact/signals";
import { SEED } from "../../../lib/core/parameters.ts";
import type { HomeworkFile, HomeworkPart } from "../../../lib/lessons/homework.ts";
import { Form } from "../../shared/form.ts";
import type { Classroom } from "../classroom.ts";
import { LessonTask } from "../task.ts";

const drawn = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** The seed is in the files' names. The secret is in no file, and without it nobody can make the key. */
export class Homework {
  readonly form = new Form({ seed: { ...SEED, label: "Homework seed", help: "is in the names of both files" } });
  readonly secret = signal("");
  readonly task: LessonTask;
  /** Kept, so that a file that is downloaded after a reload goes with the one before it. */
  private readonly used = signal<{ seed: number; secret: string } | undefined>(undefined);
  private readonly classroom: Classroom;

  constructor(classroom: Classroom) {
    this.classroom = classroom;
    this.task = new LessonTask(classroom.connection);
  }

  start(): void {
    this.classroom.keep("homework", this.used);
    const { seed, secret } = this.used.value ?? { seed: drawn() % 100_000, secret: drawn().toString(36) };
    this.form.set("seed", seed);
    this.secret.value = secret;
  }

  async make(part: HomeworkPart): Promise<HomeworkFile | undefined> {
    return this.task.run(async (tutor) => {
      const used = { ...this.form.checked(this.form.parameters), secret: this.secret.value.trim() };
      this.used.value = used;
      return tutor.homework(used.seed, used.secret, part);
    });
  }
}
