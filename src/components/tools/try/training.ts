import { counted, duration } from "../../../lib/core/wording.ts";
import { ONCOLOGY_TERMS } from "../../../lib/studies/portability/terms.ts";
import {
  BEARS_ON,
  type Family,
  NEW_MODELS_ONLY,
  NEW_WORDS,
  SOURCES,
  TRAINING_PARAMETERS,
  type TrainingSettings,
} from "../../../lib/tools/try/parameters.ts";
import { find, part } from "../../dom.ts";
import { hydratePickers } from "../../shared/corpus/NotebookPicker.tsx";
import { hydrateEncoderPicker } from "../../shared/encoder/EncoderPicker.tsx";
import type { EncoderInput } from "../../shared/encoder/encoder-input.ts";
import { Form, onAction } from "./form.ts";
import type { Models } from "./models.ts";
import { Report } from "./report.ts";
import type { Runner, Task } from "./runner.ts";

const ABOUT: Record<TrainingSettings["family"], string> = {
  crf: "Weighs features of each token, such as its shape and its neighbours. On a typical laptop it trains in seconds, and it is the only family that takes a recall-first threshold.",
  bilstm:
    "A recurrent network over word vectors, which are first learned from the text. On a typical laptop, allow a minute or so.",
  transformer:
    "Trains every layer of a pretrained BERT, with a CRF on top. On a typical laptop, allow some minutes. New words and continued pretraining are CancerBERT's recipe.",
  frozen:
    "The encoder is left as it is, and only a CRF on its states is trained. It is a baseline, and is not fine-tuning.",
  further: "Starts from the current model, keeps its labels and adds those of the new documents.",
};

/** Half of what the device says that it has, where it says. */
function memoryLimit(): number {
  return 0.5e9 * ((navigator as { deviceMemory?: number }).deviceMemory ?? Infinity);
}

/** Trains a model. It becomes the current one only when it is finished. */
export class Training {
  private readonly root: HTMLElement;
  private readonly runner: Runner;
  private readonly models: Models;
  private readonly form: Form<typeof TRAINING_PARAMETERS>;
  private readonly encoders: EncoderInput;
  private readonly report: Report;
  private offered = 0;

  constructor(root: HTMLElement, runner: Runner, models: Models) {
    this.root = root;
    this.runner = runner;
    this.models = models;
    const changed = (): void => {
      this.offer(0);
      this.refresh();
    };
    this.form = new Form(root, TRAINING_PARAMETERS, changed);
    this.encoders = hydrateEncoderPicker(find(root, "[data-encoder-picker]"), changed);
    this.report = new Report(part(root, "report"));
    hydratePickers(root, runner.connection, () => {
      // The view of word pieces holds words of the corpus.
      if (!runner.isBusy) this.report.clear();
      changed();
    });
    onAction(root, "train", () => this.train());
    onAction(root, "subsample", () => {
      this.form.control("documents").value = String(this.offered);
      find(root, '[data-do="train"]').focus();
      this.train();
    });
  }

  refresh(): void {
    const chosen = this.form.control("family").value as TrainingSettings["family"];
    const isNew = chosen !== "further";
    const family = isNew ? chosen : this.models.family;
    for (const name of Object.keys(BEARS_ON) as (keyof TrainingSettings)[]) {
      const bears = BEARS_ON[name]?.some((own) => own === family) ?? true;
      this.form.show(name, bears && (isNew || !NEW_MODELS_ONLY.includes(name)));
    }
    part(this.root, "family").textContent = ABOUT[chosen];
    part(this.root, "own").hidden = this.form.control("source").value !== "own";
    part(this.root, "encoders").hidden = chosen !== "transformer" && chosen !== "frozen";
    part(this.root, "terms").hidden = chosen !== "transformer" || this.form.control("vocabulary").value !== "terms";
  }

  private offer(documents: number): void {
    this.offered = documents;
    const button = find(this.root, '[data-do="subsample"]');
    button.hidden = !documents;
    button.textContent = `Train on ${counted(documents, "document")}`;
  }

  private async train(): Promise<void> {
    if (this.runner.isBusy) return;
    this.offer(0);
    this.report.clear();
    await this.runner.run(this.root, (task) => this.work(task), {
      onNews: (news) => this.report.take(news),
      aftermath: "The current model is unchanged.",
    });
    this.report.draw();
  }

  private async work(task: Task): Promise<string> {
    const settings = this.form.values;
    const start = settings.family === "further" ? await this.models.ready(task) : undefined;
    const family = start ? start.model.kind : (settings.family as Family);
    const needsEncoder = !start && (family === "transformer" || family === "frozen");
    task.signal.addEventListener("abort", () => this.encoders.cancel());
    if (needsEncoder) task.say("Waiting for the encoder");
    const encoder = needsEncoder ? await this.encoders.request() : undefined;
    if (needsEncoder && !encoder) return "Nothing was trained, because there is no encoder.";
    const terms = find<HTMLTextAreaElement>(part(this.root, "terms"), "textarea").value.match(/[^\r\n]*\S/g) ?? [];
    const {
      source,
      seed,
      device,
      documents: subsample,
      vocabulary,
      features,
      maskedLm,
      epochs,
      learningRate,
      tokenBudget,
    } = settings;
    const given = {
      features: features !== "M4" && features,
      maskedLm,
      epochs,
      learningRate,
      tokenBudget,
      addWords: vocabulary !== "none" && NEW_WORDS[vocabulary],
    };
    const order = {
      ...{ kind: family, source, seed, device, subsample, encoder, from: start?.model, memory: memoryLimit() },
      settings: Object.fromEntries(Object.entries(given).filter(([, value]) => value)),
      terms: vocabulary === "terms" ? (terms.length ? [...terms] : [...ONCOLOGY_TERMS]) : undefined,
    };
    const began = performance.now();
    const result = await task.call((service, tell) => service.train({ ...order, id: this.models.nextId() }, tell));
    if (!result.model) {
      this.offer(result.offer?.documents ?? 0);
      throw new Error(result.offer?.message);
    }
    const data = SOURCES[settings.source].replace(/^./, (first) => first.toLowerCase());
    const base = start ? `, starting from “${start.name}”` : encoder ? `, with ${encoder.name}` : "";
    const name = this.models.add(result.model, `Trained in this tab on ${data}${base}.`, result.runsOn);
    return `Trained in ${duration((performance.now() - began) / 1000)}. “${name}” is now the current model. Save it to keep it.`;
  }
}
