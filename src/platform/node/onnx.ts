import { InputError, messageOf } from "../../lib/core/errors.ts";
import type { Runtime } from "../../lib/models/transformer/onnx/library.ts";

/** Native ONNX Runtime, through transformers.js, which those who install Spanbook as a package may not have. */
export async function nodeRuntime(threads?: number): Promise<Runtime> {
  // Its native builds report usage to Microsoft unless this is set before they load.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const library = await import("@huggingface/transformers").catch((error: unknown) => {
    throw new InputError(
      `ONNX models need @huggingface/transformers, which cannot be loaded (${messageOf(error).split("\n")[0]}).`,
      "Install it beside Spanbook: npm install --ignore-scripts @huggingface/transformers@4",
    );
  });
  return { library, device: "cpu", threads };
}
