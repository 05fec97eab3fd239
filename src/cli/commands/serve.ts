import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import sirv from "sirv";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import { quantity } from "../../lib/core/parameters.ts";
import { archivePath } from "../../lib/datasets/dataset.ts";
import { PUBLIC_DATASETS } from "../../lib/datasets/public.ts";
import { MANIFEST_PATH } from "../../lib/models/transformer/hosted.ts";
import { cacheFolder, SITE } from "../../platform/node/places.ts";
import { publishDataset } from "../../platform/node/site-datasets.ts";
import { publishEncoders } from "../../platform/node/site-encoders.ts";
import { addParameters } from "../options.ts";
import { print } from "../terminal.ts";

const PORT = quantity(
  { label: "Port", help: "the port; 0 takes any free one" },
  { min: 0, max: 65535, integer: true },
  4321,
);

/** A page must be cross-origin isolated for its threads to share memory. */
const ISOLATION = new Headers([
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Embedder-Policy", "require-corp"],
]);

export function register(program: Command): void {
  const command = program.command("serve").description("serve the built site to this computer alone");
  addParameters(command, { port: PORT }).action(({ port }) =>
    serve(port, command.getOptionValueSource("port") === "default"),
  );
}

async function serve(port: number, mayMove: boolean): Promise<void> {
  if (!existsSync(join(SITE, "index.html")))
    throw new InputError("The site has not been built.", "Run `npm run build` first.");
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (!mayMove) throw new InputError(`Port ${port} is in use.`, "Choose another with --port.");
    await once(server.listen(0, "127.0.0.1"), "listening");
  }
  // Also on a 304, or WebKit refuses a worker's script the second time.
  server.on("request", (_, response) => response.setHeaders(ISOLATION));
  server.on("request", existsSync(join(SITE, MANIFEST_PATH)) ? filesIn(SITE) : withDownloads(filesIn(SITE)));
  await print(`Spanbook is at http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
}

function filesIn(folder: string): RequestListener {
  const page = readFileSync(join(SITE, "404.html"));
  return sirv(folder, {
    dev: true,
    etag: true,
    onNoMatch: (_, response) => response.writeHead(404, { "Content-Type": "text/html" }).end(page),
  });
}

/** The package holds no weights or corpora, so its site gets them from the user's cache. Only they wait for a download. */
function withDownloads(site: RequestListener): RequestListener {
  const folder = join(cacheFolder(), "site");
  const encoders = publishEncoders(folder, { wanted: process.env.SPANBOOK_ENCODERS }).then(
    () => filesIn(folder),
    (error: unknown): RequestListener => {
      console.error(`The site goes without encoders, and all else works. ${messageOf(error)}`);
      return (_, response) => response.setHeader("Content-Type", "application/json").end('{"encoders":[]}');
    },
  );
  return async (request, response) => {
    const dataset = PUBLIC_DATASETS.find((each) => request.url === `/${archivePath(each)}`);
    if (dataset) {
      await publishDataset(folder, dataset).catch((error: unknown) => console.error(messageOf(error)));
      return filesIn(folder)(request, response);
    }
    const isEncoder = request.url?.startsWith(`/${dirname(MANIFEST_PATH)}/`);
    (isEncoder ? await encoders : site)(request, response);
  };
}
