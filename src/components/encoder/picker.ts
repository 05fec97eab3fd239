import { messageOf } from "../../lib/core/errors.ts";
import { megabytes } from "../../lib/core/wording.ts";
import { type HostedEncoder, hostedBytes } from "../../lib/models/transformer/hosted.ts";
import type { PickedEncoder } from "../../lib/models/transformer/picked.ts";
import { element, find, part } from "../dom.ts";
import { pickedFiles } from "../picker/dropped.ts";
import { folderEncoder } from "./folder.ts";
import {
  fetchEncoder,
  hasStoredEncoders,
  hostedEncoders,
  hostedId,
  missingBytes,
  removeStoredEncoders,
} from "./hosted.ts";

const FOLDER = "folder";
const NONE =
  "This copy of the site has no encoder: it was built without a network, or without them. " +
  "Choose a Hugging Face folder of a BERT on this device, or run `npm start` again with a network.";

/** Where a reader chooses a pretrained encoder. Nothing is downloaded before they agree. */
export class EncoderPicker {
  /** Settles when the site's encoders have been listed. */
  readonly ready: Promise<void>;
  private readonly root: HTMLElement;
  private readonly select: HTMLSelectElement;
  private readonly onChange: () => void;
  private readonly loaded = new Map<string, PickedEncoder>();
  private hosted: HostedEncoder[] = [];
  private pending?: { stop: AbortController; result: Promise<PickedEncoder | undefined> };
  private reading?: Promise<void>;
  private agree?: () => void;

  /** `onChange` is called when the reader chooses another encoder. */
  constructor(root: HTMLElement, onChange: () => void = () => {}) {
    this.root = root;
    this.select = find<HTMLSelectElement>(root, "select");
    this.onChange = onChange;
    const input = find<HTMLInputElement>(root, "input");
    const on = (action: string, listener: () => void): void =>
      find(root, `[data-encoder-action="${action}"]`).addEventListener("click", listener);
    on("folder", () => input.click());
    on("agree", () => this.agree?.());
    on("decline", () => this.cancel());
    on("cancel", () => this.cancel());
    on("remove", () => this.remove());
    input.addEventListener("change", () => {
      this.reading = this.takeFolder(pickedFiles(input.files));
      input.value = "";
    });
    this.select.addEventListener("change", () => this.changed());
    this.ready = this.list();
  }

  /** The chosen encoder, if its files are at hand. */
  get current(): PickedEncoder | undefined {
    return this.loaded.get(this.select.value);
  }

  /** What is chosen, whether or not it has been downloaded. `key` is the catalogue's, or "folder". */
  get choice(): { key: string; name: string; id: string } | undefined {
    const [hosted, current] = [this.chosenHosted, this.current];
    if (hosted) return { key: hosted.key, name: hosted.id, id: hostedId(hosted) };
    return current && { key: FOLDER, name: current.name, id: current.id };
  }

  /** The chosen encoder. Gives nothing if the reader declines, or if there is none or it fails, which the picker says. */
  request(): Promise<PickedEncoder | undefined> {
    if (this.pending) return this.pending.result;
    const stop = new AbortController();
    const result = this.obtain(stop.signal)
      .catch((error: unknown) => void (stop.signal.aborted || this.complain(messageOf(error))))
      .finally(() => {
        this.pending = undefined;
        part(this.root, "consent").hidden = true;
        part(this.root, "download").hidden = true;
        return this.describe();
      });
    this.pending = { stop, result };
    return result;
  }

  /** Withdraws the question, or ends the download. */
  cancel(): void {
    this.pending?.stop.abort();
  }

  private get chosenHosted(): HostedEncoder | undefined {
    return this.hosted.find(({ key }) => key === this.select.value);
  }

  private async list(): Promise<void> {
    this.hosted = await hostedEncoders();
    const options = this.hosted.map((encoder) =>
      element("option", { value: encoder.key }, `${encoder.title}, ${megabytes(hostedBytes(encoder))}`),
    );
    this.select.prepend(...options);
    await this.describe();
  }

  private async obtain(signal: AbortSignal): Promise<PickedEncoder | undefined> {
    await Promise.all([this.ready, this.reading]);
    if (this.current) return this.current;
    part(this.root, "encoder-problem").textContent = "";
    const encoder = this.chosenHosted;
    if (!encoder) throw new Error("A transformer needs an encoder. Choose a folder that holds one.");
    const missing = await missingBytes(encoder);
    if (missing) await this.ask(`Download ${encoder.title} from this site? It is ${megabytes(missing)}.`, signal);
    let received = 0;
    const onBytes = (bytes: number): void => {
      received += bytes;
      const total = Math.max(missing, received);
      find<HTMLProgressElement>(this.root, "progress").value = received / (total || 1);
      part(this.root, "received").textContent = `${megabytes(received)} of ${megabytes(total)}`;
    };
    onBytes(0);
    part(this.root, "download").hidden = !missing;
    if (missing) find(this.root, '[data-encoder-action="cancel"]').focus();
    this.loaded.set(encoder.key, await fetchEncoder(encoder, this.hosted, signal, onBytes));
    return this.current;
  }

  private async ask(question: string, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    part(this.root, "question").textContent = question;
    part(this.root, "consent").hidden = false;
    this.reveal('[data-encoder-action="agree"]');
    await new Promise<void>((resolve, reject) => {
      this.agree = resolve;
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    part(this.root, "consent").hidden = true;
  }

  private reveal(selector: string): void {
    for (let fold = this.root.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    find(this.root, selector).focus();
  }

  private complain(message: string): void {
    part(this.root, "encoder-problem").textContent = message;
    this.reveal('[data-encoder-action="folder"]');
  }

  private async takeFolder(files: PickedEncoder["files"]): Promise<void> {
    this.root.ariaBusy = "true";
    try {
      const encoder = await folderEncoder(files);
      await this.ready;
      this.loaded.set(FOLDER, encoder);
      this.select.querySelector(`[value="${FOLDER}"]`)?.remove();
      this.select.append(element("option", { value: FOLDER, selected: true }, `Your folder: ${encoder.name}`));
      await this.changed();
    } catch (error) {
      this.complain(messageOf(error));
    }
    this.root.ariaBusy = null;
  }

  private changed(): Promise<void> {
    this.cancel();
    part(this.root, "encoder-problem").textContent = "";
    this.onChange();
    return this.describe();
  }

  private async remove(): Promise<void> {
    this.cancel();
    for (const { key } of this.hosted) this.loaded.delete(key);
    await removeStoredEncoders();
    this.select.focus();
    await this.describe();
  }

  private async describe(): Promise<void> {
    const encoder = this.chosenHosted;
    const [missing, hasStored] = await Promise.all([encoder && missingBytes(encoder), hasStoredEncoders()]);
    if (encoder !== this.chosenHosted) return;
    part(this.root, "choice").hidden = !this.select.length;
    find(this.root, '[data-encoder-action="remove"]').hidden = !hasStored;
    part(this.root, "encoder-state").textContent = this.stateOf(encoder, missing ?? 0);
  }

  private stateOf(encoder: HostedEncoder | undefined, missing: number): string {
    if (!encoder) return this.current ? "Read from your folder. It is not copied or stored." : NONE;
    if (!missing) return `${encoder.id} is kept on this device.`;
    if (this.current) return `${encoder.id} is loaded, but this browser would not keep it for another visit.`;
    return `${encoder.id} is not downloaded yet. You will be asked first.`;
  }
}
