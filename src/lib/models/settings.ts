import type { z } from "zod";
import { InputError } from "../core/errors.ts";

/** The defaults with some changes, of which those that are undefined are none. `family` is named in an error. */
export function checkedSettings<Settings>(
  family: string,
  schema: z.ZodType<Settings>,
  defaults: Settings,
  changes: Partial<Settings> = {},
): Settings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const result = schema.safeParse({ ...defaults, ...Object.fromEntries(given) });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`The ${family}'s setting "${path.join(".")}" cannot be used.`, `${message}.`);
}

/** Each kind that trains in epochs adds its own default. */
export const EPOCHS = {
  label: "Epochs",
  help: "the most passes of a neural model over the training text",
  bounds: { min: 1, max: 1000, integer: true },
};
