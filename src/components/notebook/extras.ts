import type { Extra } from "../../lib/cells/extras.ts";
import { messageOf } from "../../lib/core/errors.ts";
import { DEFAULT_ENCODER } from "../../lib/models/transformer/catalogue.ts";
import { EncoderPicker } from "../encoder/picker.ts";
import { pickedFiles } from "../picker/dropped.ts";
import type { Connection } from "./connection.ts";
import { find } from "./dom.ts";

interface ExtrasHost {
  connection: Connection;
  onChange(): void;
  onError(message: string): void;
}

/** The controls for what a reader brings besides corpora: word vectors, terms and encoders. */
export class ExtraInputs {
  private readonly host: ExtrasHost;
  private readonly encoder?: { role: string; picker: EncoderPicker };
  /** The roles that are filled otherwise than in the snapshot. */
  private readonly changed = new Set<string>();

  constructor(bench: HTMLElement, host: ExtrasHost) {
    this.host = host;
    for (const root of bench.querySelectorAll<HTMLElement>("[data-extra]")) this.listen(root);
    const root = bench.querySelector<HTMLElement>("[data-encoder-role]");
    if (!root) return;
    const role = root.dataset.encoderRole as string;
    const picker: EncoderPicker = new EncoderPicker(find(root, "[data-encoder]"), () => {
      const { choice, current } = picker;
      this.change(role, current ?? (choice && { id: choice.id, files: [] }), choice?.key !== DEFAULT_ENCODER.key);
    });
    this.encoder = { role, picker };
  }

  get isChanged(): boolean {
    return this.changed.size > 0;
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
    const use = async (): Promise<void> => {
      const files = pickedFiles(input.files);
      const isTaken = await this.change(root.dataset.extra as string, files.length ? { files } : undefined);
      if (!isTaken) input.value = "";
      remove.hidden = !input.files?.length;
    };
    input.addEventListener("change", use);
    remove.addEventListener("click", () => {
      input.value = "";
      use();
    });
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
