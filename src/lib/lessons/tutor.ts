import { InputError } from "../core/errors.ts";
import type { Corpus, Document } from "../corpus/corpus.ts";
import { mapSpans } from "../corpus/labels.ts";
import type { Encoder } from "../models/transformer/encoder.ts";
import type { PickedEncoder } from "../models/transformer/picked.ts";
import { CORPORA, GENERATED, type LessonCorpus } from "./corpora.ts";
import { Course, type Datasets, type LessonProgress } from "./course.ts";
import type { HomeworkFile, HomeworkPart } from "./homework.ts";
import { kitOf } from "./kits.ts";
import { tag, textTag } from "./markup.ts";
import type { AnswerField, Posed } from "./question.ts";
import { askedHtml, printedHtml, questionTitle, solutionHtml, workingHtml } from "./question-html.ts";
import {
  type Action,
  afterAction,
  type Shown,
  type Widget,
  type WidgetFrame,
  type WidgetValues,
  widgetOn,
} from "./widget.ts";

/** One widget or question of a lesson, under one seed and on one corpus. */
export interface Address {
  seed: number;
  /** The id of one of `CORPORA`. By default the notes are generated. */
  corpus?: string;
  lesson: string;
  id: string;
}

interface Turn {
  /** As the last turn left them. Without them the widget starts afresh. */
  values?: WidgetValues;
  actions: Action[];
  encoder?: PickedEncoder;
}

/** A question, without its answer. */
export interface AskedQuestion {
  html: string;
  entry: AnswerField;
}

interface Feedback {
  isRight: boolean;
  html: string;
}

type Listener = (progress: LessonProgress) => void;

type DatasetReader = (dataset: string) => Promise<Pick<Corpus, "documents">>;

function corpusOf({ corpus = GENERATED.id }: Pick<Address, "corpus">): LessonCorpus {
  const found = CORPORA.find(({ id }) => id === corpus);
  if (!found) throw new InputError("The course does not run on this corpus.", "Check the link with your teacher.");
  return found;
}

async function widgetAt(at: Omit<Address, "seed">): Promise<Widget> {
  return widgetOn(corpusOf(at), (await kitOf(at.lesson)).widgets[at.id]);
}

/** All that the course's pages ask for, at build time and of their worker. It serves one request at a time. */
export class Tutor {
  private course?: Course;
  private encoder?: { id: string; value: Encoder };
  private queue: Promise<unknown> = Promise.resolve();
  private readonly datasets: Datasets = {};
  private readonly read: DatasetReader;

  constructor(read: DatasetReader = () => Promise.reject(new Error("This tutor has no data sets."))) {
    this.read = read;
  }

  /** It reads no data set. */
  async describe(at: Omit<Address, "seed">): Promise<WidgetFrame> {
    const { act: _act, show: _show, ...frame } = await widgetAt(at);
    return frame;
  }

  show(at: Address, turn: Turn, listener?: Listener): Promise<Shown & { values: WidgetValues }> {
    return this.serve(at, listener, async (course) => {
      const subject = await widgetAt(at);
      course.encoder = turn.encoder && (await this.open(turn.encoder, course));
      let values = turn.values ?? subject.start;
      for (const action of turn.actions) values = afterAction(subject, values, action, course);
      return { ...(await subject.show(values, course)), values };
    });
  }

  pose(at: Address): Promise<AskedQuestion> {
    return this.withQuestion(at, undefined, (posed) => ({ html: askedHtml(posed), entry: posed.entry }));
  }

  /** A wrong exercise gets a hint and keeps its answer back. A prediction is always told what happened. */
  check(at: Address, response: string, listener?: Listener): Promise<Feedback> {
    return this.withQuestion(at, listener, async (posed, isPrediction) => {
      const solution = await posed.solve();
      const fault = solution.fault(response);
      const isRight = fault === undefined;
      const [good, bad] = isPrediction ? ["As you predicted.", "A surprise."] : ["Right.", "Not yet."];
      const verdict = tag("p", {}, textTag("strong", isRight ? good : bad), " ", textTag("span", fault ?? ""));
      return { isRight, html: verdict + (isRight || isPrediction ? workingHtml(solution) : "") };
    });
  }

  reveal(at: Address, listener?: Listener): Promise<string> {
    return this.withQuestion(at, listener, async (posed) => solutionHtml(await posed.solve()));
  }

  /** A lesson's questions for printing, numbered as on its page. */
  sheet(at: Omit<Address, "id">, withAnswers: boolean, listener?: Listener): Promise<string> {
    return this.serve(at, listener, async (course) => {
      const kit = await kitOf(at.lesson);
      let items = "";
      for (const [id, question] of Object.entries({ ...kit.predictions, ...kit.exercises })) {
        const posed = await question(course);
        const printed = printedHtml(posed, withAnswers ? await posed.solve() : undefined);
        items += tag("div", { class: "item" }, textTag("h4", questionTitle(kit, id)), printed);
      }
      const about = `Seed ${at.seed}. ${course.corpus.source}`;
      return textTag("p", withAnswers ? `With answers. ${about}` : about, "hint") + items;
    });
  }

  async homework(seed: number, secret: string, part: HomeworkPart): Promise<HomeworkFile> {
    return (await import("./homework.ts")).homeworkFile(seed, secret, part);
  }

  private withQuestion<T>(
    at: Address,
    listener: Listener | undefined,
    use: (posed: Posed, isPrediction: boolean) => T | Promise<T>,
  ): Promise<T> {
    return this.serve(at, listener, async (course) => {
      const { predictions, exercises } = await kitOf(at.lesson);
      return use(await (predictions[at.id] ?? exercises[at.id])(course), at.id in predictions);
    });
  }

  serve<T>(
    at: Pick<Address, "seed" | "corpus">,
    listener: Listener | undefined,
    work: (course: Course) => Promise<T>,
  ): Promise<T> {
    const result = this.queue.then(async () => {
      const corpus = corpusOf(at);
      for (const name of corpus.datasets) this.datasets[name] ??= await this.documentsOf(name, corpus);
      if (this.course?.seed !== at.seed || this.course.corpus !== corpus)
        this.course = new Course(at.seed, corpus, this.datasets);
      this.course.report = (progress) => void listener?.(progress);
      return work(this.course);
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private async documentsOf(name: string, { maps }: LessonCorpus): Promise<Document[]> {
    const { documents } = await this.read(name);
    return documents.map((each) => ({ ...each, spans: mapSpans(each.spans, maps?.[name] ?? []) }));
  }

  private async open(picked: PickedEncoder, course: Course): Promise<Encoder> {
    if (this.encoder?.id !== picked.id) {
      course.report({ doing: "Reading the encoder" });
      const { pickedEncoder } = await import("../models/transformer/picked.ts");
      this.encoder = { id: picked.id, value: await pickedEncoder(picked) };
    }
    return this.encoder.value;
  }
}
