import { signal } from "@preact/signals";
import { type TAGGING_PARAMETERS, TEST_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { Form } from "../../shared/form.ts";
import { type Measurement, type ModelList, measurementKey } from "../../shared/model/model-list.ts";
import type { Run } from "../../shared/run.ts";

/** Scores the current model on annotated documents, and sets its threshold on them. */
export class Testing {
  readonly models: ModelList;
  readonly form = new Form(TEST_PARAMETERS);
  readonly corpus: CorpusInput;
  readonly run: Run;
  readonly scores = signal<Measurement>();
  private readonly tagForm: Form<typeof TAGGING_PARAMETERS>;

  constructor(models: ModelList, tagForm: Testing["tagForm"]) {
    this.models = models;
    this.tagForm = tagForm;
    this.run = models.connection.newRun();
    this.corpus = new CorpusInput("test", models.connection, () => {
      // The examples of errors hold the documents' text.
      this.scores.value = undefined;
    });
  }

  /** The key that a measurement of the current model would have. */
  get currentKey(): string {
    const { handle } = this.models.current;
    return handle ? measurementKey(handle, this.tagForm.values.otherMentions) : "";
  }

  score(): void {
    const [{ source }, { otherMentions }] = [this.form.values, this.tagForm.values];
    this.run.start(async (context) => {
      const { name, handle } = await this.models.ready(context);
      const { html, runsOn } = await this.models.connection.ask(context, (service, listener) =>
        service.score({ model: handle, source, otherMentions }, listener),
      );
      this.scores.value = { html, key: measurementKey(handle, otherMentions) + source };
      this.models.update(name, { runsOn });
      return `Scored “${name}”.`;
    });
  }

  setThreshold(): void {
    const { otherMentions } = this.tagForm.values;
    this.run.start(async (context) => {
      const { source, recall } = this.form.checked(TEST_PARAMETERS);
      const { name, handle } = await this.models.ready(context);
      const { card, html } = await this.models.connection.ask(context, (service, listener) =>
        service.threshold({ model: handle, source, otherMentions }, recall, listener),
      );
      this.models.editCard(name, { threshold: card.threshold, target: card.target, tunedOn: card.tunedOn });
      this.models.update(name, { threshold: { html, key: measurementKey(handle, otherMentions) } });
      const doubt = card.target?.shortfall ? " These documents cannot show that recall." : "";
      return card.threshold < 1
        ? `The threshold of “${name}” is now ${card.threshold}.${doubt} Redact uses it while Recall first is ticked.`
        : `“${name}” needs no threshold for that recall.`;
    });
  }
}
