import { batch, computed, signal } from "@preact/signals";
import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import type { KindDescription } from "../../../lib/models/kind.ts";
import { NAME_TAGGER } from "../../../lib/models/transformer/catalogue.ts";
import type { ModelCard } from "../../../lib/pipeline/card.ts";
import {
  DEFAULT_KIND,
  DEFAULT_MODEL,
  type Level,
  ONCOLOGY_MODEL,
  type ReadyMade,
} from "../../../lib/pipeline/levels.ts";
import { termsIn } from "../../../lib/redaction/term-list.ts";
import type { ModelHandle } from "../../../lib/tools/try/model-service.ts";
import { saveAs } from "../../save.ts";
import { EncoderInput } from "../encoder/encoder-input.ts";
import type { Run, RunContext } from "../run.ts";
import type { ModelConnection } from "./model-connection.ts";

export const UNCHANGED = "The current model is unchanged.";

/** Figures about a model, with a key for all that they depend on. */
export interface Measurement {
  html: string;
  key: string;
}

export interface ListedModel {
  name: string;
  about: string;
  /** The default has none until it is first needed. */
  handle?: ModelHandle;
  runsOn?: string;
  /** Its card as it is on the reader's disk, or as it would come again. */
  savedCard?: ModelCard;
  threshold?: Measurement;
}

export type ReadyModel = ListedModel & { handle: ModelHandle };

const DEFAULTS: Record<ReadyMade, ListedModel> = {
  [DEFAULT_MODEL]: {
    name: "Default de-identifier",
    about:
      "Rules and word lists for English, with a statistical model (a CRF) that was trained on generated clinical notes.",
  },
  [ONCOLOGY_MODEL]: {
    name: "Default oncology tagger",
    about: "A CRF that was trained on generated breast cancer notes.",
  },
};

/** Stands for what a model's leaks and scores depend on, apart from the documents. */
export function measurementKey({ id, card, transformer, terms }: ModelHandle, otherMentions: boolean): string {
  return JSON.stringify([id, transformer?.id, terms, card.labelMap, card.kinds, otherMentions]);
}

export function isUnsaved({ handle, savedCard }: ListedModel): boolean {
  const choices = (card?: ModelCard): string => JSON.stringify([card?.labelMap, card?.kinds, card?.threshold]);
  return choices(handle?.card) !== choices(savedCard);
}

/** The models of this visit, of which one is current. `ModelMenu` and `ModelPicker` show it. */
export class ModelList {
  readonly connection: ModelConnection;
  readonly kinds: KindDescription[];
  readonly all = signal<ListedModel[]>([]);
  readonly currentName = signal("");
  readonly level = signal<Level>("fast");
  readonly transformer = new EncoderInput();
  /** The site's own terms, as they are typed. */
  readonly allow = signal("");
  readonly deny = signal("");
  readonly terms = computed(() => ({ allow: termsIn(this.allow.value), deny: termsIn(this.deny.value) }));
  readonly run: Run;
  private readonly readyMade: ReadyMade;
  private lastId = 0;
  private lastNumber = 0;

  constructor(connection: ModelConnection, kinds: KindDescription[], readyMade: ReadyMade = DEFAULT_MODEL) {
    this.connection = connection;
    this.kinds = kinds;
    this.readyMade = readyMade;
    this.all.value = [DEFAULTS[readyMade]];
    this.choose(DEFAULTS[readyMade].name);
    this.transformer.key.value = NAME_TAGGER.key;
    this.run = connection.newRun(UNCHANGED);
  }

  /** With the level and the terms that are chosen. */
  get current(): ListedModel {
    const { handle, ...model } = this.listed;
    const transformer = this.isThorough ? this.transformer.current : undefined;
    return { ...model, handle: handle && { ...handle, transformer, terms: this.terms.value } };
  }

  /** The default has them, and so has what is refined from it. */
  get hasLevels(): boolean {
    return this.kindOf(this.listed).id === DEFAULT_KIND;
  }

  get isThorough(): boolean {
    return this.hasLevels && this.level.value === "thorough";
  }

  private get listed(): ListedModel {
    return this.all.value.find(({ name }) => name === this.currentName.value) as ListedModel;
  }

  /** Whether its models are for finding identifiers. */
  get redacts(): boolean {
    return this.readyMade === DEFAULT_MODEL;
  }

  get isDefault(): boolean {
    return this.currentName.value === DEFAULTS[this.readyMade].name;
  }

  kindOf({ handle }: Pick<ListedModel, "handle">): KindDescription {
    return this.kinds.find(({ id }) => id === (handle?.kind ?? DEFAULT_KIND)) as KindDescription;
  }

  nextId(): number {
    return ++this.lastId;
  }

  choose(name: string): void {
    this.currentName.value = name;
  }

  update(name: string, change: Partial<ListedModel>): void {
    this.all.value = this.all.value.map((model) => (model.name === name ? { ...model, ...change } : model));
  }

  editCard(name: string, change: Partial<ModelCard>): void {
    const { handle } = this.all.value.find((model) => model.name === name) as ReadyModel;
    this.update(name, { handle: { ...handle, card: { ...handle.card, ...change } } });
  }

  /** The current model, with whatever it lacks fetched first. */
  async ready(context: RunContext): Promise<ReadyModel> {
    if (!this.current.handle) {
      const handle = await this.connection.ask(context, (service, listener) =>
        service.default(this.readyMade, this.nextId(), listener),
      );
      this.update(DEFAULTS[this.readyMade].name, { handle, savedCard: handle.card });
    }
    if (this.isThorough && !this.transformer.current) {
      context.signal.addEventListener("abort", () => this.transformer.cancel());
      await this.transformer.list();
      if (this.transformer.chosenHosted) await this.transformer.request();
      if (!this.transformer.current) throw new Error("The thorough level does not have its transformer yet.");
    }
    return this.current as ReadyModel;
  }

  /** Makes a new model the current one, and says so. */
  add(model: Omit<ReadyModel, "name">, origin: string = model.handle.origin): string {
    const name = `${++this.lastNumber}. ${this.kindOf(model).title}, ${origin}`;
    this.all.value = [...this.all.value, { ...model, name }];
    this.choose(name);
    return `“${name}” is now the current model.`;
  }

  load(files: PickedFile[], tagNames?: string[]): void {
    this.run.start(async (context) => {
      const { model, runsOn } = await this.connection.ask(context, (service, listener) =>
        service.load({ id: this.nextId(), files, tagNames }, listener),
      );
      const about = `Loaded from ${files[0].path.split("/")[0]}.`;
      return this.add({ handle: model, about, runsOn, savedCard: model.card });
    });
  }

  save({ name, handle }: ReadyModel): void {
    this.run.start(async (context) => {
      const { path, file } = await this.connection.ask(context, (service) => service.save(handle));
      saveAs(path, file);
      this.update(name, { savedCard: handle.card });
      return `Saved ${path}.`;
    });
  }

  forget({ name }: ListedModel): void {
    const others = this.all.value.filter((model) => model.name !== name);
    batch(() => {
      this.all.value = others;
      this.choose(others[others.length - 1].name);
      // Within the batch, so that whatever follows the current model waits for this.
      this.run.start(async (context) => {
        if (this.connection.isOpen) await this.connection.ask(context, (service) => service.forget());
        return `“${name}” is forgotten.`;
      });
    });
  }
}
