import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import { InputError } from "../../lib/core/errors.ts";
import { quantity } from "../../lib/core/parameters.ts";
import { print } from "../io.ts";
import { addParameters } from "../options.ts";

const PORT = quantity(
  { label: "Port", help: "the port; 0 takes any free one" },
  { min: 0, max: 65535, integer: true },
  4321,
);

export function register(program: Command): void {
  const command = program.command("serve").description("serve the built site to this computer alone");
  addParameters(command, { port: PORT }).action(({ port }) =>
    serve(port, command.getOptionValueSource("port") === "default"),
  );
}

async function serve(port: number, mayMove: boolean): Promise<void> {
  // Relative to the bundle in build/cli.
  const site = fileURLToPath(new URL("../../dist/", import.meta.url));
  if (!existsSync(`${site}index.html`))
    throw new InputError("The site has not been built.", "Run `npm run build` first.");
  const server = createServer(sirv(site, { dev: true, etag: true }));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (!mayMove) throw new InputError(`Port ${port} is in use.`, "Choose another with --port.");
    await once(server.listen(0, "127.0.0.1"), "listening");
  }
  await print(`Spanbook is at http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
}
