import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { memoryFile } from "../../../src/lib/corpus/source.ts";
import { readPytorch } from "../../../src/lib/models/transformer/pytorch/tensors.ts";
import { files, tensors } from "../../fixtures/pytorch-files.json";

const bytesOf = (name) => new Uint8Array(Buffer.from(files[name], "base64"));
const read = (content) => readPytorch(memoryFile("pytorch_model.bin", content));

function withEntry(name, change) {
  const entries = unzipSync(bytesOf("usual"));
  return zipSync({ ...entries, [`archive/${name}`]: change(entries[`archive/${name}`]) }, { level: 0 });
}

test.each(["usual", "protocol4"])("the %s file has PyTorch's values, whatever their strides and type", async (name) => {
  const stored = await read(bytesOf(name));
  for (const [key, { shape, values }] of Object.entries(tensors)) {
    expect(stored.get(key)(), key).toEqual({ shape, values: Float32Array.from(values) });
  }
  expect(stored.get("position_ids")).toThrow("position_ids is stored as torch.LongStorage");
});

test.each([
  ["of the earlier format", bytesOf("legacy"), /before 1\.6.*save_pretrained/],
  ["with an object", bytesOf("object"), /the Python object "datetime.date".*nothing in it was run/],
  ["of a whole module", bytesOf("module"), /the Python object "torch.nn.modules/],
  ["of a training's state", bytesOf("nested"), /other things than tensors/],
  ["that is cut short", bytesOf("usual").subarray(0, 2000), /damaged or cut short/],
  ["whose pickle is cut short", withEntry("data.pkl", (own) => own.subarray(0, 200)), /damaged or cut short/],
  ["that Git LFS has not fetched", "version https://git-lfs.github.com/spec/v1\n", /git lfs pull/],
])("a file %s is refused", async (_, content, message) => {
  await expect(read(content)).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
});

test("a tensor that reaches past its storage is refused", async () => {
  const stored = await read(withEntry("data/2", (own) => own.subarray(0, 60)));
  expect(stored.get("row")).toThrow("damaged");
});
