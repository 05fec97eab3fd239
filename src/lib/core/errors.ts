/** Where in a reader's input something was found. */
export interface Place {
  file?: string;
  /** Counted from 1. */
  line?: number;
}

/** Something that was repaired or skipped, and that the reader should know of. */
export interface Warning extends Place {
  /** A stable, hyphenated name for the kind of warning, such as `offset-mismatch`. */
  code: string;
  message: string;
}

export function located(message: string, { file, line }: Place): string {
  const place = [file, line === undefined ? undefined : `line ${line}`].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message;
}

/**
 * A fault that the reader can mend. The message is complete by itself (place, fault, remedy), because only an
 * error's name and message survive the trip out of a worker.
 */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(fault: string, remedy: string, place: Place = {}) {
    super(located(`${fault} ${remedy}`, place));
  }
}

export function isInputError(error: unknown): error is Error {
  return error instanceof Error && error.name === "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
