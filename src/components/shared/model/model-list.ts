import { batch, signal } from "@preact/signals";
import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import { counted } from "../../../lib/core/wording.ts";
import type { KindDescription } from "../../../lib/models/kind.ts";
import type { ModelCard } from "../../../lib/pipeline/card.ts";
import type { ModelHandle } from "../../../lib/tools/try/model-service.ts";
import { saveAs } from "../../save.ts";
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
  /** The stock model has none until it is first needed. */
  handle?: ModelHandle;
  runsOn?: string;
  /** Its card as it is on the reader's disk, or as it would come again. */
  savedCard?: ModelCard;
  threshold?: Measurement;
}

export type ReadyModel = ListedModel & { handle: ModelHandle };

const STOCK: ListedModel = {
  name: "Stock de-identifier",
  about: "A CRF that is trained in this tab, on synthetic radiology reports, when it is first used.",
};

/** Stands for what a model's leaks and scores depend on, apart from the documents. */
export function measurementKey({ id, card }: ModelHandle, otherMentions: boolean): string {
  return JSON.stringify([id, card.labelMap, card.kinds, otherMentions]);
}

export function isUnsaved({ handle, savedCard }: ListedModel): boolean {
  const choices = (card?: ModelCard): string => JSON.stringify([card?.labelMap, card?.kinds, card?.threshold]);
  return choices(handle?.card) !== choices(savedCard);
}

/** The models of this visit, of which one is current. `ModelMenu` and `ModelPicker` show it. */
export class ModelList {
  readonly connection: ModelConnection;
  readonly kinds: KindDescription[];
  readonly all = signal([STOCK]);
  readonly currentName = signal(STOCK.name);
  readonly run: Run;
  private lastId = 0;
  private lastNumber = 0;

  constructor(connection: ModelConnection, kinds: KindDescription[]) {
    this.connection = connection;
    this.kinds = kinds;
    this.run = connection.newRun(UNCHANGED);
  }

  get current(): ListedModel {
    return this.all.value.find(({ name }) => name === this.currentName.value) as ListedModel;
  }

  get isStock(): boolean {
    return this.currentName.value === STOCK.name;
  }

  /** The stock model is of the default kind. */
  kindOf({ handle }: Pick<ListedModel, "handle">): KindDescription {
    return this.kinds.find(({ id }) => id === handle?.kind) ?? this.kinds[0];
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

  /** The current model, which is trained first if it is the stock one and new. */
  async ready(context: RunContext): Promise<ReadyModel> {
    if (this.current.handle) return this.current as ReadyModel;
    const { model, html } = await this.connection.ask(context, (service, listener) =>
      service.stock(this.nextId(), listener),
    );
    const stock = {
      ...STOCK,
      about: `A CRF, trained in this tab on ${counted(model.card.trainedOn.length, "synthetic radiology report")}.`,
      handle: model,
      savedCard: model.card,
      threshold: { html, key: measurementKey(model, true) },
    };
    this.update(STOCK.name, stock);
    return stock;
  }

  /** Makes a new model the current one, and says so. */
  add(model: Omit<ReadyModel, "name">): string {
    const name = `${++this.lastNumber}. ${this.kindOf(model).title}, ${model.handle.origin}`;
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
    });
    this.run.start(async () => {
      if (this.connection.isOpen) await this.connection.call((service) => service.forget());
      return `“${name}” is forgotten.`;
    });
  }
}
