// A checkpoint is a file STAGE.checkpoint: one line of JSON, then arrays of little-endian 32-bit floats.
import { mkdir, open, readdir, rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../lib/core/errors.ts";
import type { Checkpoint, CheckpointStore } from "../../lib/models/checkpoint.ts";
import { bytesOf } from "../../lib/models/transformer/safetensors.ts";
import { statIfThere } from "./files.ts";
import { cannotWrite, save } from "./output.ts";

const FORMAT = "spanbook-checkpoint";
const VERSION = 1;
const Header = z.object({ format: z.literal(FORMAT), version: z.number(), key: z.string(), state: z.unknown() });
const LONGEST_HEADER = 65_536;
/** With the number that a file has while it is being written. */
const FILE_NAME = /^(?:fine-tuning|masked-lm)\.checkpoint(\.\d+)?$/;
const LEAST_INTERVAL = 60_000;
/** Training goes on at least this many times as long as a save took, before the next. */
const WORK_A_SAVE = 30;

export function checkpointsIn(folder: string): CheckpointStore {
  return {
    async open<State>(stage: string, key: string): Promise<Checkpoint<State>> {
      await mkdir(folder, { recursive: true }).catch((error: unknown) => Promise.reject(cannotWrite(folder, error)));
      await removeFiles(folder, (name) => Boolean(FILE_NAME.exec(name)?.[1]));
      const file = join(folder, `${stage}.checkpoint`);
      let dueAt = performance.now() + LEAST_INTERVAL;
      return {
        saved: (await statIfThere(file)) && (await savedIn<State>(file, key)),
        isDue: () => performance.now() >= dueAt,
        async save(state, arrays) {
          const start = performance.now();
          async function* content(): AsyncGenerator<string | Uint8Array> {
            yield `${JSON.stringify({ format: FORMAT, version: VERSION, key, state })}\n`;
            for await (const array of arrays) yield bytesOf(array);
          }
          await save(file, content(), { isPrivate: true });
          dueAt = performance.now() + Math.max(LEAST_INTERVAL, WORK_A_SAVE * (performance.now() - start));
        },
      };
    },
  };
}

async function savedIn<State>(file: string, key: string): Promise<Checkpoint<State>["saved"]> {
  const refusal = (fault: string): InputError =>
    new InputError(fault, "Name another folder, or delete this file to start afresh.", { file });
  const damaged = refusal("This checkpoint is damaged or cut short.");
  const head = await bytesAt(file, 0, LONGEST_HEADER);
  let position = head.indexOf(10) + 1;
  const header = await Promise.resolve(new TextDecoder().decode(head.subarray(0, position)))
    .then((line) => Header.parse(JSON.parse(line)))
    .catch(() => Promise.reject(damaged));
  if (header.version > VERSION) throw refusal("This checkpoint is from a later release of Spanbook.");
  if (header.key !== key) throw refusal("This is the checkpoint of a training with other data, settings or weights.");
  return {
    state: header.state as State,
    async read(length) {
      const bytes = await bytesAt(file, position, 4 * length);
      if (bytes.length < 4 * length) throw damaged;
      position += bytes.length;
      return new Float32Array(bytes.buffer);
    },
  };
}

async function bytesAt(file: string, position: number, length: number): Promise<Uint8Array> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle
    .read(new Uint8Array(length), 0, length, position)
    .finally(() => handle.close());
  return buffer.subarray(0, bytesRead);
}

async function removeFiles(folder: string, isMeant: (name: string) => boolean): Promise<void> {
  for (const name of (await readdir(folder)).filter(isMeant)) await rm(join(folder, name));
}

/** For when the model is safely saved. The folder goes too, if it holds nothing else. */
export async function removeCheckpoints(folder: string): Promise<void> {
  if (!(await statIfThere(folder))?.isDirectory()) return;
  await removeFiles(folder, (name) => FILE_NAME.test(name));
  await rmdir(folder).catch(() => {});
}
