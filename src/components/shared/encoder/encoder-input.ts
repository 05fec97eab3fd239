import { signal } from "@preact/signals";
import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import { InputError } from "../../../lib/core/errors.ts";
import { megabytes } from "../../../lib/core/wording.ts";
import { NAME_TAGGER } from "../../../lib/models/transformer/catalogue.ts";
import type { HostedEncoder } from "../../../lib/models/transformer/hosted.ts";
import type { PickedEncoder } from "../../../lib/models/transformer/picked.ts";
import { Run, type RunContext } from "../run.ts";
import { folderEncoder } from "./folder.ts";
import { fetchEncoder, hostedEncoders, hostedId, missingBytes, removeStoredEncoders } from "./hosted.ts";

/** The key of the reader's own folder. The site's encoders have those of the catalogue. */
export const FOLDER = "folder";

/** A reader's choice of a pretrained encoder. Nothing is downloaded before they agree. `EncoderPicker` shows it. */
export class EncoderInput {
  /** The site's encoders, once they are listed. */
  readonly hosted = signal<HostedEncoder[]>();
  readonly key = signal("");
  /** Those whose files are at hand, by key. */
  readonly loaded = signal<Record<string, PickedEncoder | undefined>>({});
  readonly question = signal<{ text: string; agree(): void }>();
  readonly run = new Run();
  private readonly onChange: () => void;
  private served: HostedEncoder[] = [];
  private listing?: Promise<void>;

  /** `onChange` is called when the reader chooses another encoder. */
  constructor(onChange: () => void = () => {}) {
    this.onChange = onChange;
  }

  /** The chosen encoder, if its files are at hand. */
  get current(): PickedEncoder | undefined {
    return this.loaded.value[this.key.value];
  }

  get chosenHosted(): HostedEncoder | undefined {
    return this.hosted.value?.find(({ key }) => key === this.key.value);
  }

  /** What is chosen, whether or not it has been downloaded. */
  get choice(): { key: string; id: string } | undefined {
    const id = this.chosenHosted ? hostedId(this.chosenHosted) : this.current?.id;
    return id === undefined ? undefined : { key: this.key.value, id };
  }

  list(): Promise<void> {
    this.listing ??= hostedEncoders().then((served) => {
      this.served = served;
      const hosted = served.filter(({ key }) => key !== NAME_TAGGER.key || key === this.key.value);
      this.hosted.value = hosted;
      this.key.value ||= hosted[0]?.key ?? "";
    });
    return this.listing;
  }

  /** False if there is no such encoder. */
  choose(key: string): boolean {
    if (!this.loaded.value[key] && !this.hosted.value?.some((encoder) => encoder.key === key)) return false;
    this.cancel();
    this.run.clear();
    this.key.value = key;
    this.onChange();
    return true;
  }

  readFolder(files: PickedFile[]): void {
    this.run.start(async () => {
      this.keep(FOLDER, await folderEncoder(files));
      this.choose(FOLDER);
    });
  }

  /** The chosen encoder. Gives nothing if the reader declines, or if there is none or it fails, which the picker says. */
  async request(): Promise<PickedEncoder | undefined> {
    if (this.run.isRunning) await this.run.ended;
    else if (!this.current) await this.run.start((context) => this.download(context));
    return this.current;
  }

  /** Withdraws the question, or ends the download. */
  cancel(): void {
    this.run.stop();
  }

  removeDownloads(): void {
    this.run.start(async () => {
      await removeStoredEncoders();
      this.loaded.value = { [FOLDER]: this.loaded.value[FOLDER] };
    });
  }

  private async download({ signal, onProgress }: RunContext): Promise<void> {
    await this.list();
    const encoder = this.chosenHosted;
    if (!encoder) throw new InputError("A transformer needs an encoder.", "Choose a folder that holds one.");
    const missing = await missingBytes(encoder);
    if (missing) await this.ask(`Download ${encoder.title} from this site? It is ${megabytes(missing)}.`, signal);
    let received = 0;
    const onBytes = (bytes: number): void => {
      received += bytes;
      const total = Math.max(missing, received);
      onProgress({ status: `${megabytes(received)} of ${megabytes(total)}`, fraction: received / total });
    };
    if (missing) onBytes(0);
    this.keep(encoder.key, await fetchEncoder(encoder, this.served, signal, onBytes));
  }

  private async ask(text: string, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    await new Promise<void>((agree, reject) => {
      this.question.value = { text, agree };
      signal.addEventListener("abort", () => reject(signal.reason));
    }).finally(() => {
      this.question.value = undefined;
    });
  }

  private keep(key: string, encoder: PickedEncoder): void {
    this.loaded.value = { ...this.loaded.value, [key]: encoder };
  }
}
