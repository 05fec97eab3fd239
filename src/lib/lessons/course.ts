import { Random } from "../core/random.ts";
import type { Encoder } from "../models/transformer/encoder.ts";

export interface LessonProgress {
  doing: string;
  fraction?: number;
  /** HTML to show meanwhile, such as a growing curve. */
  figure?: string;
}

/** Everything that follows from one seed, each thing made once and only when it is first needed. */
export class Course {
  readonly seed: number;
  /** The pretrained encoder, once the student has chosen one. */
  encoder?: Encoder;
  report: (progress: LessonProgress) => void = () => {};
  private readonly made = new Map<string, unknown>();

  constructor(seed: number) {
    this.seed = seed;
  }

  random(...stream: (string | number)[]): Random {
    return new Random(this.seed, "course", ...stream);
  }

  once<T>(key: unknown, make: () => T): T {
    const name = JSON.stringify(key);
    if (!this.made.has(name)) this.made.set(name, make());
    return this.made.get(name) as T;
  }
}
