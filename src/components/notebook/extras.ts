import type { PickedFile } from "../../lib/cells/corpus-store.ts";
import type { Extra } from "../../lib/cells/extras.ts";
import { messageOf } from "../../lib/core/errors.ts";
import { DEFAULT_ENCODER } from "../../lib/models/transformer/catalogue.ts";
import { find } from "../dom.ts";
import { hydrateEncoderPicker } from "../shared/encoder/EncoderPicker.tsx";
import type { EncoderInput } from "../shared/encoder/encoder-input.ts";
import { pickedFiles } from "../shared/files.ts";
import type { NotebookConnection } from "./connection.ts";

interface ExtrasHost {
  connection: NotebookConnection;
  onChange(): void;
  onError(message: string): void;
}

/** The controls for what a reader brings besides corpora: word vectors, terms and encoders. */
export class ExtraInputs {
  private readonly host: ExtrasHost;
  private readonly encoder?: { role: string; picker: EncoderInput };
  private readonly fields = new Map<string, HTMLElement>();
  /** The last change of encoder, which takes a moment to reach the worker. */
  private encoderChange?: Promise<boolean>;
  /** The roles that are filled otherwise than in the snapshot. */
  private readonly changed = new Set<string>();

  constructor(bench: HTMLElement, host: ExtrasHost) {
    this.host = host;
    for (const root of bench.querySelectorAll<HTMLElement>("[data-extra]")) this.listen(root);
    const root = bench.querySelector<HTMLElement>("[data-encoder-role]");
    if (!root) return;
    const role = root.dataset.encoderRole as string;
    const picker: EncoderInput = hydrateEncoderPicker(find(root, "[data-encoder-picker]"), () => {
      const { choice, current } = picker;
      const extra = current ?? (choice && { id: choice.id, files: [] });
      this.encoderChange = this.change(role, extra, choice?.key !== DEFAULT_ENCODER.key);
    });
    this.encoder = { role, picker };
  }

  get isChanged(): boolean {
    return this.changed.size > 0;
  }

  /** Whether all that the reader has done is to choose this encoder. */
  isOnly(encoderKey: string | undefined): boolean {
    return this.changed.size === 1 && this.encoderKey === encoderKey;
  }

  /** The reader's vectors, terms and further encoders, by the keys under which they are kept. */
  get files(): [string, PickedFile[]][] {
    const own = [...this.host.connection.extras].filter(([role]) => this.fields.has(role));
    return own.map(([role, { files }]) => [`extra/${role}`, files]);
  }

  /** The encoder's place in the menu. It is empty for the snapshot's. */
  get encoderKey(): string {
    return this.encoder && this.changed.has(this.encoder.role) ? this.encoder.picker.key.value : "";
  }

  /** False if it is not on the menu, as a folder of the reader's is not after a reload. */
  async chooseEncoder(key: string): Promise<boolean> {
    if (!key || !this.encoder) return true;
    await this.encoder.picker.list();
    return this.encoder.picker.choose(key) && (await this.encoderChange) === true;
  }

  /** Takes up those of the kept files that are its own. False if any was refused. */
  async restore(kept: Map<string, PickedFile[]>): Promise<boolean> {
    let isBack = true;
    for (const [role, root] of this.fields) {
      const files = kept.get(`extra/${role}`);
      if (!files) continue;
      // Only so that the field shows their names.
      const transfer = new DataTransfer();
      for (const { path } of files) transfer.items.add(new File([], path));
      find<HTMLInputElement>(root, "input").files = transfer.files;
      if (!(await this.use(root, files))) isBack = false;
    }
    return isBack;
  }

  /** Hands the chosen encoder to the worker, after asking for its download. False if there is none to be had. */
  async provideEncoder(): Promise<boolean> {
    const picked = await this.encoder?.picker.request();
    if (picked && this.encoder) await this.host.connection.useExtra(this.encoder.role, picked);
    return picked !== undefined;
  }

  cancel(): void {
    this.encoder?.picker.cancel();
  }

  private listen(root: HTMLElement): void {
    const [input, remove] = [find<HTMLInputElement>(root, "input"), find(root, "button")];
    this.fields.set(root.dataset.extra as string, root);
    input.addEventListener("change", () => this.use(root, pickedFiles(input.files)));
    remove.addEventListener("click", () => {
      input.value = "";
      this.use(root, []);
    });
  }

  private async use(root: HTMLElement, files: PickedFile[]): Promise<boolean> {
    const input = find<HTMLInputElement>(root, "input");
    const isTaken = await this.change(root.dataset.extra as string, files.length ? { files } : undefined);
    if (!isTaken) input.value = "";
    find(root, "button").hidden = !input.files?.length;
    return isTaken;
  }

  /** What cannot be read is refused, and leaves its role empty. */
  private async change(role: string, extra: Extra | undefined, isOwn = extra !== undefined): Promise<boolean> {
    const { connection, onChange, onError } = this.host;
    const failure = await connection.useExtra(role, extra).then(() => undefined, messageOf);
    if (failure) await connection.useExtra(role, undefined).catch(() => undefined);
    if (isOwn && !failure) this.changed.add(role);
    else this.changed.delete(role);
    onChange();
    if (failure) onError(failure);
    return !failure;
  }
}
