import type { PickedFile } from "../../cells/corpus-store.ts";
import { PROGRESS_INTERVAL } from "../../cells/throttle.ts";
import { counted } from "../../core/wording.ts";
import type { SourceFile } from "../../corpus/source.ts";
import type { CrfModel } from "../../models/crf/model.ts";
import { type Model, taggerOf } from "../../models/store.ts";
import { ModelFolder, SETTINGS_FILE } from "../../models/transformer/folder.ts";
import { HEAD_FILE, readHead } from "../../models/transformer/head.ts";
import { onnxFiles } from "../../models/transformer/onnx/files.ts";
import { groupsOf } from "../../models/transformer/onnx/groups.ts";
import type { Device } from "../../models/transformer/onnx/library.ts";
import type { OnnxTagger } from "../../models/transformer/onnx/tagger.ts";
import { withOnnx } from "../../models/transformer/save.ts";
import type { FoundSpan } from "../../redaction/options.ts";
import { findSpans } from "../../redaction/threshold.ts";
import type { Segmentable } from "../../text/sentences.ts";
import { unpack } from "./archive.ts";
import type { Listener } from "./job.ts";
import type { Family } from "./parameters.ts";

export type OpenTagger = (
  files: readonly SourceFile[],
  options: { signal: AbortSignal; onDevice(device: Device, reason?: string): void },
) => Promise<OnnxTagger>;

/** `classifier` is a token classifier that Spanbook did not train. */
export interface ModelInfo {
  family: Family | "classifier";
  labels: string[];
}

export interface Work {
  signal: AbortSignal;
  tell: Listener;
}

const DEVICE_NAMES: Record<Device, string> = { webgpu: "WebGPU", wasm: "WebAssembly", cpu: "the processor" };

export function describeDevice(device: Device, reason?: string): string {
  return `transformers.js on ${DEVICE_NAMES[device]}${reason ? ` (not WebGPU: ${reason})` : ""}`;
}

/** A model of any family, ready to tag. One with an ONNX graph has an inference worker, started on first use. */
export class OpenModel {
  info!: ModelInfo;
  runsOn = "Spanbook's own WebAssembly kernels";
  private model?: Model;
  private graph: SourceFile[] = [];
  private session?: { tagger: Promise<OnnxTagger>; end: AbortController };
  private readonly openTagger: OpenTagger;

  private constructor(openTagger: OpenTagger) {
    this.openTagger = openTagger;
  }

  static async open(files: PickedFile[], openTagger: OpenTagger, work: Work): Promise<OpenModel> {
    const opened = new OpenModel(openTagger);
    const { model, folder } = await unpack(files);
    if (model) {
      opened.model = model;
      opened.info = { family: model.kind, labels: [...taggerOf(model).labels] };
      return opened;
    }
    const whole = new ModelFolder(await withOnnx(folder, "logits"));
    const graph = onnxFiles([...whole.files.keys()]);
    opened.graph = [...whole.files].flatMap(([name, file]) =>
      SETTINGS_FILE.test(name) || graph.includes(name) ? file : [],
    );
    const head = whole.has(HEAD_FILE) ? await readHead(whole) : undefined;
    opened.info = head
      ? { family: head.frozen ? "frozen" : "transformer", labels: head.labels }
      : { family: "classifier", labels: await opened.onnx(work, async ({ labels }) => [...labels]) };
    return opened;
  }

  get crf(): CrfModel | undefined {
    return this.model?.kind === "crf" ? this.model : undefined;
  }

  /** `threshold` bears on a CRF alone. */
  async tag(documents: readonly Segmentable[], work: Work, threshold = 1): Promise<FoundSpan[][]> {
    const report = (done: number): void => {
      const status = `Tagged ${done} of ${counted(documents.length, "document")}`;
      work.tell({ status, fraction: done / documents.length });
    };
    const { model, crf } = this;
    if (!model) return this.onnx(work, (tagger) => tagger.tag(documents, report));
    const tagger = taggerOf(model);
    const spans: FoundSpan[][] = [];
    let paused = performance.now();
    for (const group of groupsOf(documents, model.kind === "crf" ? 200_000 : undefined)) {
      for (const own of crf && threshold < 1 ? findSpans(crf, group, threshold) : tagger.tag(group)) spans.push(own);
      if (performance.now() - paused < PROGRESS_INTERVAL) continue;
      report(spans.length);
      // Only a timer lets the message to stop come in.
      await new Promise((resolve) => setTimeout(resolve));
      work.signal.throwIfAborted();
      paused = performance.now();
    }
    return spans;
  }

  close(): void {
    this.session?.end.abort();
    this.session = undefined;
  }

  /** A worker that was stopped or has failed is dropped, and the next call starts another. */
  private async onnx<T>({ signal, tell }: Work, use: (tagger: OnnxTagger) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    if (!this.session) {
      tell({ status: "Starting ONNX Runtime, which this site serves (about 7 MB the first time)" });
      const end = new AbortController();
      const onDevice = (device: Device, reason?: string): void => {
        this.runsOn = describeDevice(device, reason);
      };
      this.session = { end, tagger: this.openTagger(this.graph, { signal: end.signal, onDevice }) };
    }
    const close = (): void => this.close();
    signal.addEventListener("abort", close);
    try {
      return await use(await this.session.tagger);
    } catch (error) {
      close();
      throw error;
    } finally {
      signal.removeEventListener("abort", close);
    }
  }
}
