// What `torch.save` writes since PyTorch 1.6: a zip of a pickle, and of the storages that its tensors are views of.
import { z } from "zod";
import { InputError, isInputError } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import type { SourceFile } from "../../../corpus/source.ts";
import { isZip, unzip } from "../../../corpus/zip.ts";
import { sizeOf, type Weight } from "../encoder.ts";
import { COPY_AGAIN, floatsOf, refuseLfsPointer, type StoredWeights } from "../safetensors.ts";
import { unpickle } from "./pickle.ts";

const Count = z.int().nonnegative();
const Storage = z.tuple([z.literal("storage"), z.object({ name: z.string() }), z.string()], z.unknown());
const View = z.tuple([Storage, Count, z.array(Count), z.array(Count)], z.unknown());
const StateDict = z.map(z.string(), z.object({ view: View }));

const STORAGE = /^torch\.(Float|Half|BFloat16|Double|Long|Int|Short|Char|Byte|Bool)Storage$/;
const DTYPES: Record<string, string | undefined> = { Float: "F32", Half: "F16", BFloat16: "BF16" };
/** With the names of the storages, all that a pickle may name. */
const CALLS = new Map<string, (given: unknown[]) => unknown>([
  ["collections.OrderedDict", () => new Map()],
  ["torch._utils._rebuild_tensor_v2", (view) => ({ view })],
  ["torch._utils._rebuild_parameter", ([tensor]) => tensor],
]);
const CONVERT =
  "If you trust its source, load it in Python's transformers, whose `save_pretrained` writes safetensors.";
/** The pickled number with which the earlier format starts. */
const LEGACY_MAGIC = [0x8a, 0x0a, 0x6c, 0xfc, 0x9c, 0x46].join();
const MOST_ENTRIES = 100_000;

/** Each tensor's name, with a function that decodes it. Tensors that are never asked for may be of any type. */
export async function readPytorch(source: SourceFile): Promise<StoredWeights> {
  const file = source.path;
  const entries = await entriesOf(source);
  const pickle = [...entries.keys()].find((path) => path.endsWith("/data.pkl"));
  if (!pickle) throw damaged(file);
  const tensors = tensorsIn(entries.get(pickle) as Uint8Array, file);
  const decode = (name: string, [[, type, key], offset, shape, strides]: z.infer<typeof View>): Weight => {
    const dtype = DTYPES[STORAGE.exec(type.name)?.[1] ?? ""];
    if (!dtype)
      throw new InputError(`${name} is stored as ${type.name}.`, "Use weights in F32, F16 or BF16.", { file });
    const data = entries.get(pickle.replace(/\.pkl$/, () => `/${key}`));
    const width = dtype === "F32" ? 4 : 2;
    const end = offset + sum(shape.map((length, axis) => (length - 1) * strides[axis])) + 1;
    if (!data || !(width * Math.max(end, sizeOf(shape)) <= data.length)) throw damaged(file);
    return { shape, values: rowMajor(floatsOf(data.subarray(width * offset, width * end), dtype), shape, strides) };
  };
  return new Map([...tensors].map(([name, { view }]) => [name, () => decode(name, view)]));
}

async function entriesOf({ path: file, bytes }: SourceFile): Promise<Map<string, Uint8Array>> {
  const content = await bytes();
  refuseLfsPointer(content, file);
  if (content.subarray(2, 8).join() === LEGACY_MAGIC) {
    throw new InputError("These weights are in the format of PyTorch before 1.6, which is not read.", CONVERT, {
      file,
    });
  }
  if (!isZip(content)) throw damaged(file);
  // PyTorch does not compress, so that its entries are no larger than the file.
  const entries = await unzip(file, content, { bytes: content.length, entries: MOST_ENTRIES }).catch(() => {
    throw damaged(file);
  });
  return new Map(await Promise.all(entries.map(async (entry) => [entry.path, await entry.bytes()] as const)));
}

function tensorsIn(pickle: Uint8Array, file: string): z.infer<typeof StateDict> {
  const refuse = (what = "other things than tensors"): never => {
    throw new InputError(`This file holds ${what}. Only tensors are read, and nothing in it was run.`, CONVERT, {
      file,
    });
  };
  const global = (name: string): unknown =>
    CALLS.has(name) || STORAGE.test(name) ? { name } : refuse(`the Python object ${JSON.stringify(name.slice(0, 80))}`);
  const call = (callee: unknown, given: unknown[]): unknown =>
    (CALLS.get((callee as { name: string }).name) ?? refuse())(given);
  try {
    return (
      StateDict.safeParse(unpickle(pickle, { global, call, persistent: (id) => id }, () => refuse())).data ?? refuse()
    );
  } catch (error) {
    throw isInputError(error) ? error : damaged(file);
  }
}

/** Checkpoints that were converted from TensorFlow keep their matrices transposed. */
function rowMajor(values: Float32Array, shape: number[], strides: number[]): Float32Array {
  if (shape.every((length, axis) => length === 1 || strides[axis] === sizeOf(shape.slice(axis + 1)))) return values;
  const result = new Float32Array(sizeOf(shape));
  let to = 0;
  const copy = (axis: number, from: number): void => {
    for (let i = 0; i < shape[axis]; i++) {
      if (axis === shape.length - 1) result[to++] = values[from + i * strides[axis]];
      else copy(axis + 1, from + i * strides[axis]);
    }
  };
  copy(0, 0);
  return result;
}

function damaged(file: string): InputError {
  return new InputError("This is not a file of PyTorch's weights, or it is damaged or cut short.", COPY_AGAIN, {
    file,
  });
}
