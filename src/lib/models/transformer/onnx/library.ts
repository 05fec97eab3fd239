import type * as Transformers from "@huggingface/transformers";
import type { SourceFile } from "../../../corpus/source.ts";

/** transformers.js. It is an optional peer, so whoever has it passes it in. */
export type Library = Pick<typeof Transformers, "AutoModel" | "Tensor" | "LogLevel" | "env">;

/** "cpu" is native ONNX Runtime, in Node. */
export type OnnxDevice = "webgpu" | "wasm" | "cpu";

/** The global under which transformers.js looks for an ONNX Runtime to use in place of its own. */
export const GIVEN_RUNTIME = Symbol.for("onnxruntime");

const lent = new Map<string, SourceFile>();
let loans = 0;

/** Lets transformers.js read these files, and nothing else, under a fresh model id while `load` runs. */
export async function withFiles<Result>(
  library: Library,
  files: ReadonlyMap<string, SourceFile>,
  load: (id: string) => Promise<Result>,
): Promise<Result> {
  confine(library);
  const id = `lent/${loans++}`;
  for (const [name, file] of files) lent.set(`/${id}/${name}`, file);
  try {
    return await load(id);
  } finally {
    for (const name of files.keys()) lent.delete(`/${id}/${name}`);
  }
}

/** Files go in through the cache hook, the only one by which Node's build takes a graph that is not on the disk. */
function confine({ env, LogLevel }: Library): void {
  Object.assign(env, {
    allowRemoteModels: false,
    allowLocalModels: true,
    localModelPath: "/",
    remoteHost: "/",
    remotePathTemplate: "{model}/",
    useFS: false,
    useFSCache: false,
    useBrowserCache: false,
    useWasmCache: false,
    useCustomCache: true,
    customCache: { match: async (path: string) => responseOf(lent.get(path)), put: async () => {} },
    fetch: async () => new Response(null, { status: 404 }),
    // After a failure it would log the inputs, which spell out the reader's text.
    logLevel: LogLevel.NONE,
  });
}

/** The file is read only if the body is: most responses are asked for just to see that the file exists. */
function responseOf(file?: SourceFile): Response | undefined {
  if (!file) return undefined;
  const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
    controller.enqueue(await file.bytes());
    controller.close();
  };
  return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
}
