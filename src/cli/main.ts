import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { isInputError, messageOf } from "../lib/core/errors.ts";
import { status } from "../platform/node/log.ts";
import { refuseRepeats } from "./options.ts";

type Registration = (program: Command) => void;

/** Only the command that was named is loaded: drawing and the generators are slow to import. */
const COMMANDS: Record<string, () => Promise<{ register: Registration }>> = {
  inspect: () => import("./commands/inspect.ts"),
  datasets: () => import("./commands/datasets.ts"),
  convert: () => import("./commands/convert.ts"),
  features: () => import("./commands/features.ts"),
  train: () => import("./commands/train.ts"),
  tag: () => import("./commands/tag.ts"),
  score: () => import("./commands/score.ts"),
  redact: () => import("./commands/redact.ts"),
  phenotype: () => import("./commands/phenotype.ts"),
  run: () => import("./commands/run.ts"),
  verify: () => import("./commands/verify.ts"),
  compare: () => import("./commands/compare.ts"),
  serve: () => import("./commands/serve.ts"),
};

function describeFailure(error: unknown): string {
  if (isInputError(error)) return error.message;
  const { code, path } = error as NodeJS.ErrnoException;
  const faults: Record<string, string> = {
    ENOENT: "There is no such file or folder. Check the path.",
    EACCES: "Permission was denied. Choose another place, or change its permissions.",
    EISDIR: "This is a folder, where a file is needed.",
    ENOTDIR: "Part of this path is a file, where a folder is needed.",
    EEXIST: "This is a file, where a folder is needed.",
  };
  return code && path && faults[code] ? `${path}: ${faults[code]}` : messageOf(error);
}

// A failed write reports itself, and a closed pipe is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const program = new Command("spanbook").description(manifest.description).version(manifest.version);
program.hook("preAction", (_, command) => refuseRepeats(command));
const named = process.argv[2];
for (const load of Object.hasOwn(COMMANDS, named) ? [COMMANDS[named]] : Object.values(COMMANDS)) {
  (await load()).register(program);
}
try {
  await program.parseAsync();
} catch (error) {
  status("");
  console.error(`error: ${describeFailure(error)}`);
  process.exitCode = 1;
}
status("");
