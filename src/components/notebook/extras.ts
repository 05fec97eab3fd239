import { signal } from "@preact/signals";
import type { PickedFile } from "../../lib/cells/corpus-store.ts";
import type { Extra } from "../../lib/cells/extras.ts";
import { messageOf } from "../../lib/core/errors.ts";
import { DEFAULT_ENCODER } from "../../lib/models/transformer/catalogue.ts";
import { EncoderInput } from "../shared/encoder/encoder-input.ts";
import type { NotebookContext } from "./context.ts";

/** What a reader brings besides corpora: word vectors, terms and encoders. */
export class Extras {
  /** The first encoder, which is chosen from a menu. A study may have none. */
  readonly encoder?: { role: string; input: EncoderInput };
  /** The roles that are filled otherwise than in the snapshot, with their files. */
  readonly changed = signal<ReadonlyMap<string, PickedFile[]>>(new Map());
  private readonly page: NotebookContext;
  /** The last change of encoder, which takes a moment to reach the worker. */
  private encoderChange?: Promise<boolean>;

  constructor(page: NotebookContext) {
    this.page = page;
    const role = page.description.roles.encoders?.[0].id;
    if (!role) return;
    const input = new EncoderInput(() => {
      const { choice, current } = input;
      const extra = current ?? (choice && { id: choice.id, files: [] });
      this.encoderChange = this.change(role, extra, choice?.key !== DEFAULT_ENCODER.key);
    });
    this.encoder = { role, input };
  }

  /** Whether all that the reader has done is to choose this encoder. */
  isOnly(encoderKey: string | undefined): boolean {
    return this.changed.value.size === 1 && this.encoderKey === encoderKey;
  }

  /** The reader's vectors, terms and further encoders, by role. */
  get files(): [role: string, files: PickedFile[]][] {
    return [...this.changed.value].filter(([role]) => role !== this.encoder?.role);
  }

  /** The encoder's place in the menu. It is empty for the snapshot's. */
  get encoderKey(): string {
    return this.encoder && this.changed.value.has(this.encoder.role) ? this.encoder.input.key.value : "";
  }

  /** False if it is not on the menu, as a folder of the reader's is not after a reload. */
  async chooseEncoder(key: string): Promise<boolean> {
    if (!key || !this.encoder) return true;
    await this.encoder.input.list();
    return this.encoder.input.choose(key) && (await this.encoderChange) === true;
  }

  /** Hands the chosen encoder to the worker, after asking for its download. False if there is none to be had. */
  async provideEncoder(): Promise<boolean> {
    if (!this.encoder) return false;
    const { role, input } = this.encoder;
    const picked = await input.request();
    if (picked) await this.page.connection.useExtra(role, picked);
    else if (input.run.error.value) this.page.isDrawerOpen.value = true;
    return picked !== undefined;
  }

  cancel(): void {
    this.encoder?.input.cancel();
  }

  /** No files empty the role. False if they were refused. */
  use(role: string, files: PickedFile[]): Promise<boolean> {
    return this.change(role, files.length ? { files } : undefined, files.length > 0);
  }

  /** What cannot be read is refused, and leaves its role empty. */
  private async change(role: string, extra: Extra | undefined, isOwn: boolean): Promise<boolean> {
    const { connection } = this.page;
    const failure = await connection.useExtra(role, extra).then(() => undefined, messageOf);
    if (failure) await connection.useExtra(role, undefined).catch(() => undefined);
    const changed = new Map(this.changed.value);
    if (isOwn && !failure) changed.set(role, extra?.files ?? []);
    else changed.delete(role);
    this.changed.value = changed;
    this.page.inputsChanged(true);
    if (failure) this.page.say(failure, true);
    return !failure;
  }
}
