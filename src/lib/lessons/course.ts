import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import type { Encoder } from "../models/transformer/encoder.ts";
import { GENERATED, type LessonCorpus } from "./corpora.ts";

export interface LessonProgress {
  doing: string;
  fraction?: number;
  /** HTML to show meanwhile, such as a growing curve. */
  figure?: string;
}

/** The documents of a corpus's data sets, by name. */
export type Datasets = Record<string, Document[]>;

/** Everything that follows from one seed and one corpus, each thing made once and only when it is first needed. */
export class Course {
  readonly seed: number;
  readonly corpus: LessonCorpus;
  /** The pretrained encoder, once the student has chosen one. */
  encoder?: Encoder;
  report: (progress: LessonProgress) => void = () => {};
  private readonly datasets: Datasets;
  private readonly made = new Map<string, unknown>();

  constructor(seed: number, corpus = GENERATED, datasets: Datasets = {}) {
    this.seed = seed;
    this.corpus = corpus;
    this.datasets = datasets;
  }

  /** The course of the same seed on generated notes, for what a public corpus cannot serve. */
  get generated(): Course {
    return this.once("generated", () =>
      Object.assign(new Course(this.seed), { report: (progress: LessonProgress) => this.report(progress) }),
    );
  }

  random(...stream: (string | number)[]): Random {
    return new Random(this.seed, "course", ...stream);
  }

  /** Documents of a data set, in an order that is drawn once, so that two stretches of it share none. */
  sample(dataset: string, from: number, count: number): Document[] {
    const shuffle = (): Document[] => this.random("sample", dataset).shuffled(this.datasets[dataset]);
    return this.once(["sample", dataset], shuffle).slice(from, from + count);
  }

  once<T>(key: unknown, make: () => T): T {
    const name = JSON.stringify(key);
    if (!this.made.has(name)) this.made.set(name, make());
    return this.made.get(name) as T;
  }
}
