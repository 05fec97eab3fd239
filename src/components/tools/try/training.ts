import { signal } from "@preact/signals";
import type { Parameters, Settings } from "../../../lib/core/parameters.ts";
import { duration } from "../../../lib/core/wording.ts";
import type { KindDescription, TrainingOptions } from "../../../lib/models/kind.ts";
import { FURTHER, familyParameter, sourceTitle, TRAINING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { EncoderInput } from "../../shared/encoder/encoder-input.ts";
import { Form } from "../../shared/form.ts";
import { type ModelList, UNCHANGED } from "../../shared/model/model-list.ts";
import type { Run, RunContext } from "../../shared/run.ts";
import { TrainingLog } from "./TrainingLog.tsx";

/** What is to be trained, and what that takes. */
interface TrainingChoice extends Pick<TrainingOptions, "parameters" | "inputs"> {
  kind: KindDescription;
  isFurther: boolean;
}

/** Half of what the device says that it has, where it says. */
function memoryLimit(): number {
  return 0.5e9 * ((navigator as { deviceMemory?: number }).deviceMemory ?? Infinity);
}

/** Trains a model. It becomes the current one only when it is finished. */
export class Training {
  readonly models: ModelList;
  /** It also holds the settings of every kind of model. */
  readonly form: Form<typeof TRAINING_PARAMETERS & { family: ReturnType<typeof familyParameter> }>;
  readonly terms = signal("");
  readonly corpus: CorpusInput;
  readonly encoder = new EncoderInput(() => this.withdrawOffer());
  readonly run: Run;
  readonly log = signal<TrainingLog>();
  /** How many documents would fit in memory, where all would not. */
  readonly offer = signal(0);

  constructor(models: ModelList) {
    this.models = models;
    this.run = models.connection.newRun(UNCHANGED);
    const ofKinds = models.kinds.flatMap(({ training, refining }) => [refining?.parameters, training?.parameters]);
    const family = familyParameter(models.kinds);
    this.form = new Form({ ...Object.assign({}, ...ofKinds), ...TRAINING_PARAMETERS, family });
    this.form.entered.subscribe(() => this.withdrawOffer());
    this.corpus = new CorpusInput("train", models.connection, () => {
      this.withdrawOffer();
      // The view of word pieces holds words of the corpus.
      if (!this.run.isRunning) this.log.value = undefined;
    });
  }

  get choice(): TrainingChoice {
    const { models } = this;
    const { family } = this.form.values;
    const isFurther = family === FURTHER;
    const kind = models.kinds.find(({ id }) => id === family) ?? models.kindOf(models.current);
    return { kind, isFurther, parameters: {}, inputs: [], ...(isFurther ? kind.refining : kind.training) };
  }

  /** With `documents`, on a subsample of that many. */
  train(documents?: number): void {
    if (documents) this.form.set("documents", documents);
    this.withdrawOffer();
    const log = new TrainingLog();
    this.log.value = log;
    this.run.start((context) => this.work(context, log));
  }

  private async work(context: RunContext, log: TrainingLog): Promise<string> {
    const { models, form } = this;
    const { kind, isFurther, parameters, inputs } = this.choice;
    const { source, documents, useTerms, ...options } = form.checked(TRAINING_PARAMETERS);
    const settings = changedSettings(form.checked(parameters), parameters);
    const start = isFurther ? await models.ready(context) : undefined;
    const needsEncoder = inputs.includes("encoder");
    if (needsEncoder) {
      context.onProgress({ status: "Waiting for the encoder" });
      context.signal.addEventListener("abort", () => this.encoder.cancel());
    }
    const encoder = needsEncoder ? await this.encoder.request() : undefined;
    if (needsEncoder && !encoder) return "Nothing was trained, because there is no encoder.";
    const terms = useTerms && inputs.includes("terms") ? (this.terms.value.match(/[^\r\n]*\S/g) ?? []) : undefined;
    const job = { ...options, source, kind: kind.id, settings, encoder, terms, from: start?.handle };

    const began = performance.now();
    const { model, runsOn, offer } = await models.connection.ask(
      context,
      (service, listener) =>
        service.train({ ...job, id: models.nextId(), subsample: documents, memory: memoryLimit() }, listener),
      (event) => log.take(event),
    );
    if (!model) {
      this.offer.value = offer?.documents ?? 0;
      throw new Error(offer?.message);
    }
    const data = sourceTitle(source, this.corpus.dataset?.name).replace(/^(?:Your|Synthetic)/, (word) =>
      word.toLowerCase(),
    );
    const base = start ? `, starting from “${start.name}”` : encoder ? `, with ${encoder.name}` : "";
    const added = models.add({ handle: model, about: `Trained in this tab on ${data}${base}.`, runsOn });
    return `Trained in ${duration((performance.now() - began) / 1000)}. ${added} Save it to keep it.`;
  }

  private withdrawOffer(): void {
    this.offer.value = 0;
  }
}

/** A kind of model may choose for itself what is not given, as a refined CRF does its penalty. */
function changedSettings(values: Settings, parameters: Parameters): Settings {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== parameters[name].default));
}
