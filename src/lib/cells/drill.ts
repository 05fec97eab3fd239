import { proxyMarker } from "comlink";
import { getOrCreate } from "../core/collections.ts";
import { InputError, isInputError } from "../core/errors.ts";
import { hashOf } from "../core/hash.ts";
import type { Job, Results } from "../core/jobs.ts";
import type { CrfModel } from "../models/crf/model.ts";
import type { Pool, Progress } from "../runtime/pool.ts";
import { type ExplainedToken, Explainer } from "../studies/drill/explain.ts";
import type { SentencePlace } from "../studies/drill/filter.ts";
import type { DrillTarget, Subject, Tested } from "../studies/drill/subject.ts";
import type { Setup } from "../studies/study.ts";
import { targetsOf } from "../views/drill/targets.ts";
import { explanationHtml } from "../views/drill/weights.ts";
import { nearest } from "./browse.ts";
import { findCell } from "./cell.ts";
import {
  type Choice,
  costOf,
  type DrillCost,
  findSubject,
  jobsOf,
  type Quote,
  quote,
  sidesOf,
} from "./drill/choice.ts";
import { type DocumentPage, ErrorAnalysis, type ErrorSheet, type Filter } from "./drill/error-analysis.ts";
import type { Exhibit } from "./exhibit.ts";
import { planKey } from "./notebook-runner.ts";
import type { OpenNotebook } from "./open-notebook.ts";
import { PROGRESS_INTERVAL, throttled } from "./throttle.ts";

export type DrillListener = (progress: Progress) => void;

/** Where a panel starts for one number. `against` is the other side of a difference. */
export interface Opening {
  choice: Choice;
  filter: Filter;
  against?: number;
}

/** A stretch of text that one of a panel's models read. */
export interface WeightsRequest {
  place: SentencePlace;
  side: number;
}

export interface TokenWeights {
  tokens: ExplainedToken[];
  token: number;
  html: string;
}

/** What one exhibit's panel holds on to between requests. */
interface Held {
  running?: AbortController;
  targets?: { key: string; all: DrillTarget[] };
  analysis?: { key: string; value: ErrorAnalysis; pool: Pool };
  /** [sides] */
  explainers: ({ key: string; value: Explainer } | undefined)[];
}

function changed(): InputError {
  return new InputError(
    "The data have changed since this result was computed, so its sentences cannot be shown.",
    "Run the exhibit again.",
  );
}

/** Follows an exhibit's numbers down to their sentences. Panels go by the id of their exhibit. */
export class DrillDown {
  readonly [proxyMarker] = true as const;
  private readonly held = new Map<string, Held>();
  private readonly subjects = new WeakMap<Setup, Map<string, Subject[]>>();

  constructor(private readonly open: (exhibit: Exhibit) => OpenNotebook) {}

  /** `hook` is a position among the hooks of the exhibit's HTML. */
  async locate(exhibit: Exhibit, hook: number): Promise<Opening> {
    const { of, label, against, leaks } = this.targetsOf(exhibit)[hook];
    const subjects = await this.subjectsOf(exhibit);
    const subject = findSubject(subjects, of);
    const other = against && findSubject(subjects, against);
    const isLabel = label !== undefined && subjects[subject].labels.includes(label);
    const filter: Filter = { label: isLabel ? label : undefined, kind: leaks ? "uncovered" : undefined };
    return { choice: { subject, rival: other }, filter, against: other };
  }

  async quote(exhibit: Exhibit, choice: Choice): Promise<Quote> {
    const subjects = await this.subjectsOf(exhibit);
    const { pool, calibrate } = this.open(exhibit);
    // Timing the device takes longer than work that needs no asking.
    if (quote(subjects, choice, pool).mustAsk) await calibrate?.();
    return quote(subjects, choice, pool);
  }

  /** Runs whichever of the choice's jobs are not at hand. Gives nothing if it was stopped. */
  async sheet(
    { exhibit, stored }: { exhibit: Exhibit; stored: boolean },
    choice: Quote["choice"],
    filter: Filter,
    listener?: DrillListener,
  ): Promise<ErrorSheet | undefined> {
    const [held, signal] = this.begin(exhibit.id);
    const sides = sidesOf(await this.subjectsOf(exhibit), choice);
    const key = JSON.stringify([exhibit.record.key, choice]);
    const { pool, hasPredictions } = this.open(exhibit);
    if (held.analysis?.key !== key) {
      const results = await this.run(pool, jobsOf(sides), signal, listener);
      if (!results) return undefined;
      held.analysis = { key, value: new ErrorAnalysis(sides, choice.part, results), pool };
    }
    return held.analysis.value.sheet(filter, hasPredictions ? "stored" : stored ? "recomputed" : "here");
  }

  document(id: string, place: SentencePlace, passage?: number): DocumentPage {
    return this.analysisOf(id).value.document(place, passage);
  }

  weightsCost(id: string, reading: WeightsRequest): DrillCost {
    const crf = this.crfOf(id, reading);
    return costOf(this.held.get(id)?.explainers[reading.side]?.key === crf.key ? [] : [crf], this.analysisOf(id).pool);
  }

  /** Trains the model again unless it was the last one asked for. Without a token, the first of interest is taken. */
  async weights(
    id: string,
    reading: WeightsRequest,
    wanted?: number,
    listener?: DrillListener,
  ): Promise<TokenWeights | undefined> {
    const { place, side } = reading;
    const { value: analysis, pool } = this.analysisOf(id);
    const [crf, { document }] = [this.crfOf(id, reading), analysis.models[side].judged[place.document]];
    const [held, signal] = this.begin(id);
    let explainer = held.explainers[side];
    if (explainer?.key !== crf.key) {
      held.explainers[side] = undefined;
      const trained = (await this.run(pool, [crf], signal, listener))?.get(crf);
      if (!trained) return undefined;
      if (!trained.model) {
        throw new InputError("This model has no weights, as its training set held no entity.", "Choose another.");
      }
      explainer = { key: crf.key, value: new Explainer(trained.model as CrfModel) };
      held.explainers[side] = explainer;
    }
    const { tokens, explain } = explainer.value.read(document, place);
    if (!tokens.length) throw new InputError("There is no token here.", "Choose another sentence.");
    const token = nearest(wanted ?? firstOfInterest(tokens, place.focus), tokens.length);
    return { tokens, token, html: explanationHtml(explain(token)) };
  }

  stop(id: string): void {
    this.held.get(id)?.running?.abort();
  }

  close(id: string): void {
    this.stop(id);
    this.held.delete(id);
  }

  /** Drops whatever was derived from the reader's text. */
  forget(): void {
    for (const id of [...this.held.keys()]) this.close(id);
  }

  private heldFor(id: string): Held {
    return getOrCreate(this.held, id, () => ({ explainers: [] }));
  }

  /** A panel does one thing at a time. */
  private begin(id: string): [Held, AbortSignal] {
    this.stop(id);
    const held = this.heldFor(id);
    held.running = new AbortController();
    return [held, held.running.signal];
  }

  private async run(
    pool: Pool,
    jobs: Job[],
    signal: AbortSignal,
    listener?: DrillListener,
  ): Promise<Results | undefined> {
    const report = throttled(PROGRESS_INTERVAL);
    try {
      const results = await pool.run(jobs, { signal, onProgress: (progress) => report(() => listener?.(progress)) });
      return signal.aborted ? undefined : results;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      pool.closeWhenIdle();
    }
  }

  private targetsOf(exhibit: Exhibit): DrillTarget[] {
    const { id, findings, record } = exhibit;
    const [held, key] = [this.heldFor(id), hashOf([findings, record.synthetic])];
    if (held.targets?.key !== key)
      held.targets = { key, all: targetsOf(findCell(this.open(exhibit).notebook, id).view(findings, record)) };
    return held.targets.all;
  }

  /** The record's settings must plan the very jobs that it names, on today's inputs. Otherwise the text would be another. */
  private async subjectsOf(exhibit: Exhibit): Promise<Subject[]> {
    const { id, findings, record } = exhibit;
    const { notebook, runner } = this.open(exhibit);
    const setup = await runner.setup(record.settings).catch((error: unknown) => {
      throw isInputError(error) ? changed() : error;
    });
    const known = getOrCreate(this.subjects, setup, () => new Map());
    return getOrCreate(known, `${id} ${record.corpus} ${record.key}`, () => {
      const cell = findCell(notebook, id);
      if (setup.corpusKey !== record.corpus || planKey(cell.plan(setup)) !== record.key) throw changed();
      return cell.subjects?.(setup, findings) ?? [];
    });
  }

  private analysisOf(id: string): NonNullable<Held["analysis"]> {
    const analysis = this.held.get(id)?.analysis;
    if (analysis) return analysis;
    throw new InputError("These sentences are no longer held.", "Choose the number again.");
  }

  private crfOf(id: string, { side, place }: WeightsRequest): NonNullable<Tested["crf"]> {
    const { crf } = this.analysisOf(id).value.tested(side, place.document);
    if (crf) return crf;
    throw new Error("Only a CRF has weights to show.");
  }
}

function firstOfInterest(tokens: readonly ExplainedToken[], focus: number): number {
  const first = tokens.findIndex(({ end }) => end > focus);
  const wrong = tokens.findIndex(({ gold, predicted }, i) => i >= first && gold !== predicted);
  const isSameEntity = tokens.slice(first, wrong).every(({ gold }, i) => i === 0 || gold.startsWith("I-"));
  return wrong >= 0 && isSameEntity ? wrong : first;
}
