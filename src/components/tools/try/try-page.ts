import type { Settings } from "../../../lib/core/parameters.ts";
import type { KindDescription } from "../../../lib/models/kind.ts";
import type { PickedCorpus } from "../../connection.ts";
import { type KeptControls, keepInputs } from "../../privacy/parts.ts";
import { warnWhile } from "../../privacy/unsaved.ts";
import { ModelConnection } from "../../shared/model/model-connection.ts";
import { isUnsaved, ModelList } from "../../shared/model/model-list.ts";
import { reviewPart } from "../review/keeping.ts";
import { Retraining } from "../review/retraining.ts";
import { Reviewing } from "../review/reviewing.ts";
import { openStepsWhen, showStep } from "../steps.ts";
import { BatchTagging } from "./batch-tagging.ts";
import { NoteTagging } from "./note-tagging.ts";
import { RedactionSettings } from "./redaction-settings.ts";
import type { TaggedDocument } from "./tagging.ts";
import { Testing } from "./testing.ts";
import { Training } from "./training.ts";

/** What the choices of the first release's menu for new words stand for. */
const VOCABULARIES: Record<string, Settings> = {
  frequency: { "train/addWords": 997 },
  terms: { "train/addWords": 397, "train/useTerms": true },
};

/** What the build hands to the page. The registry of kinds itself would bring every kind's code along. */
export interface TryData {
  kinds: KindDescription[];
  example: TaggedDocument;
}

/** What /try/ holds and does. */
export class TryPage {
  readonly models: ModelList;
  readonly choices = new RedactionSettings();
  readonly note: NoteTagging;
  readonly batch: BatchTagging;
  readonly review: Reviewing;
  readonly retraining: Retraining;
  readonly training: Training;
  readonly testing: Testing;

  constructor({ kinds, example }: TryData, worker?: string) {
    this.models = new ModelList(new ModelConnection(worker), kinds);
    this.review = new Reviewing(this.models);
    this.retraining = new Retraining(this.review);
    this.note = new NoteTagging(this.models, this.choices, example);
    this.batch = new BatchTagging(this.models, this.choices, this.review.corrections);
    this.training = new Training(this.models);
    this.testing = new Testing(this.models, this.choices.form);
  }

  /** Hands the reviewed files to the redactor, which applies the corrections to any text that has some. */
  async redactReviewed(): Promise<void> {
    const { batch, review } = this;
    const { files, choices } = review.input.picked.value as PickedCorpus;
    showStep("files");
    if (batch.files.picked.value?.files === files || (await batch.files.load(files, choices))) batch.tag();
  }

  /** What needs a browser. A model is saved as a file rather than kept, and pasted text is never stored. */
  start(): void {
    const { models, choices, note, batch, review, retraining, training, testing } = this;
    const forms = Object.entries({ "tag/": choices.form, "train/": training.form, "test/": testing.form });
    const controls: KeptControls = {
      read: () =>
        Object.assign(
          { terms: training.terms.value, allow: models.allow.value, deny: models.deny.value },
          ...forms.map(([prefix, form]) => form.toKept(prefix)),
        ),
      restore(kept) {
        const settings = { ...kept, ...VOCABULARIES[String(kept["train/vocabulary"])] };
        for (const [prefix, form] of forms) form.restore(settings, prefix);
        training.terms.value = String(kept.terms ?? "");
        models.allow.value = String(kept.allow ?? "");
        models.deny.value = String(kept.deny ?? "");
      },
      hasWork: () => [training.terms, models.allow, models.deny].some(({ value }) => value.trim() !== ""),
    };
    const keeper = keepInputs(models.connection, controls, reviewPart(retraining));
    for (const kept of [review.work, review.chosenModel, retraining.rounds, retraining.heldOut]) {
      kept.subscribe(() => keeper.changed());
    }
    note.follow();
    batch.follow();
    openStepsWhen({
      files: () => batch.files.isLoaded,
      review: () => review.input.isLoaded,
      train: () => training.corpus.isLoaded,
      model: () => models.all.value.some(isUnsaved),
      test: () => testing.corpus.isLoaded,
    });
    warnWhile(() => models.connection.isBusy || note.hasOwnText || models.all.value.some(isUnsaved));
  }
}
