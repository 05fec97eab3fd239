import { Command } from "commander";
import { vi } from "vitest";
import { register as registerPhenotype } from "../../src/cli/commands/phenotype.ts";
import { register as registerRedact } from "../../src/cli/commands/redact.ts";
import { register as registerScore } from "../../src/cli/commands/score.ts";
import { register as registerTag } from "../../src/cli/commands/tag.ts";
import { register as registerTrain } from "../../src/cli/commands/train.ts";

/** Runs `train`, `tag`, `score`, `redact` or `phenotype` in this process, which spares its start. A failure is thrown, with what was said. */
export async function cli(...words) {
  const said = { out: "", err: "" };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation((text, done) => {
      said.out += text;
      done();
      return true;
    }),
    vi.spyOn(console, "error").mockImplementation((text) => {
      said.err += `${text}\n`;
    }),
  ];
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  for (const register of [registerTrain, registerTag, registerScore, registerRedact, registerPhenotype])
    register(program);
  try {
    await program.parseAsync([...words, "--workers", "1"], { from: "user" });
    return said;
  } catch (error) {
    throw Object.assign(error, said);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
