import { computed, signal } from "@preact/signals";
import { InputError } from "../../../lib/core/errors.ts";
import { resolveSettings } from "../../../lib/core/parameters.ts";
import { counted } from "../../../lib/core/wording.ts";
import { type Document, labelsOf } from "../../../lib/corpus/corpus.ts";
import type { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { measureFor, splitReviewed } from "../../../lib/tools/review/rounds.ts";
import type { KeptReview } from "../../../lib/tools/review/stored.ts";
import { renamed } from "../../shared/LabelField.tsx";
import type { ReadyModel } from "../../shared/model/model-list.ts";
import type { Run, RunContext } from "../../shared/run.ts";
import type { Reviewing } from "./reviewing.ts";

/** `model` and `start` name the round's model and the one that it started from. Neither outlasts a reload. */
type Round = KeptReview["rounds"][number] & { model?: string; start?: string };

/** Trains on the reviewed notes, tags the others again, and measures every round's model on the same held-out ones. */
export class Retraining {
  readonly review: Reviewing;
  readonly run: Run;
  readonly rounds = signal<Round[]>([]);
  /** The ids of the notes that are never trained on. */
  readonly heldOut = signal<string[]>([]);

  constructor(review: Reviewing) {
    this.review = review;
    this.run = review.models.connection.newRun("Your corrections are unchanged.");
    computed(() => review.editor).subscribe((editor) => {
      if (editor) return;
      this.rounds.value = [];
      this.heldOut.value = [];
      this.run.clear();
    });
  }

  /** Each round starts afresh from it, so that a mistake which has since been mended leaves no trace. */
  get startName(): string {
    const { modelName } = this.review;
    return this.rounds.value.find(({ model }) => model === modelName)?.start ?? modelName;
  }

  retrain(): void {
    const { review } = this;
    const editor = review.editor as ReviewEditor;
    const [{ notes, work }, { place }] = [editor.queue, editor.cursor];
    this.run.start(async (context) => {
      const start = this.modelNamed(this.startName);
      const known = [start, ...this.rounds.value.map(({ model }) => this.modelNamed(model))];
      const cards = known.flatMap((model) => model?.handle.card ?? []);
      const { training, heldOut, reserved } = splitReviewed(notes, work, this.heldOut.value, cards);
      const outcome = await this.train(context, training, start);
      const name = review.models.currentName.value;
      this.heldOut.value = reserved;
      await review.suggest(context, name, editor, place);
      if (heldOut.length) await this.measure(context, heldOut, measureFor(training, new Map(start?.handle.card.kinds)));
      return `${outcome} It is now the current model, to redact with or save.`;
    });
  }

  private modelNamed(name?: string): ReadyModel | undefined {
    return this.review.models.all.value.find((model): model is ReadyModel => model.name === name && !!model.handle);
  }

  private async train(context: RunContext, documents: Document[], start?: ReadyModel): Promise<string> {
    const { models } = this.review;
    const labels = labelsOf(documents);
    if (!labels.length) {
      throw new InputError("There is nothing to learn from yet.", "Review a few more notes that have spans in them.");
    }
    const isAkin = start?.handle.labels.some((label) => labels.includes(renamed(label, start.handle.card.labelMap)));
    const from = start && isAkin && models.kindOf(start).refining ? start : undefined;
    // Left unsaid, a penalty would be chosen on one or two of the notes.
    const settings = resolveSettings((from && models.kindOf(from).refining?.parameters) ?? {}, {});
    const job = { source: { documents, unlabelled: [] }, settings, from: from?.handle };
    const { model, runsOn, offer } = await models.connection.ask(context, (service, listener) =>
      service.train({ ...job, id: models.nextId() }, listener),
    );
    if (!model) throw new Error(`${offer?.message} Save the review, and train on it below.`);

    const earlier = this.rounds.value;
    const name = `Round ${earlier.filter(({ trainedOn }) => trainedOn).length + 1}`;
    const how = `${from ? `refined “${from.name}”` : "trained a new CRF"} on ${counted(documents.length, "reviewed note")}`;
    models.add({ handle: model, about: `${name} of the review ${how}.`, runsOn }, name.toLowerCase());
    const round = { name, trainedOn: documents.length, model: models.currentName.value, start: start?.name ?? "" };
    const isNewStart = start && !earlier.some((each) => each.model === start.name);
    const first = isNewStart ? [{ name: start.name, trainedOn: 0, model: start.name }] : [];
    this.rounds.value = [...earlier.filter((each) => each.name !== first[0]?.name), ...first, round];
    return `${name} ${how}.`;
  }

  private async measure(context: RunContext, gold: Document[], measure: ReturnType<typeof measureFor>): Promise<void> {
    const { connection } = this.review.models;
    const measured: Round[] = [];
    for (const round of this.rounds.value) {
      const handle = this.modelNamed(round.model)?.handle;
      const figures = handle
        ? await connection.ask(context, ({ review }, listener) => review.measure(handle, gold, measure, listener))
        : round.figures;
      measured.push({ ...round, figures });
    }
    this.rounds.value = measured;
  }
}
