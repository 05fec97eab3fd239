import { unzipSync } from "fflate";
import { type Dispatcher, fetch } from "undici";
import { getOrCreate } from "../../lib/core/collections.ts";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import type { DatasetSource, PublicDataset, Upstream } from "../../lib/datasets/dataset.ts";
import { checked, type DatasetContents, isFolder } from "../../lib/datasets/files.ts";
import { DERIVATIONS } from "../../lib/datasets/tcga.ts";
import { proxyAgent } from "./proxy.ts";

/** In milliseconds. A firewall may neither answer nor refuse, and set-up waits for this. */
const PATIENCE = { connectTimeout: 8000, headersTimeout: 15_000, bodyTimeout: 30_000 };

/** Fetches a data set from GitHub, or from the mirror at SPANBOOK_GITHUB, and checks it. */
export async function downloadDataset(dataset: PublicDataset): Promise<DatasetContents> {
  const host = (process.env.SPANBOOK_GITHUB || "https://github.com").replace(/\/+$/, "");
  const remedy = `Check the network and HTTPS_PROXY, or set SPANBOOK_CORPORA to a folder that holds ${dataset.folder}.`;
  const dispatcher = proxyAgent(PATIENCE);
  const answers = new Map<string, Promise<Uint8Array>>();
  const get = (upstream: Upstream): Promise<Uint8Array> => {
    const url = `${host}/${addressOf(upstream)}`;
    return getOrCreate(answers, url, () => bytesAt(url, dispatcher));
  };
  const files = await Promise.all(dataset.sources.map((source) => filesOf(source, get)))
    .catch((error: unknown) => {
      const reason = messageOf((error as Error).cause ?? error) || "no connection";
      throw new InputError(`${dataset.title} could not be downloaded from ${host}: ${reason}.`, remedy);
    })
    .finally(() => dispatcher.destroy());
  return checked(dataset, new Map(files.flat()), host, `A proxy may have sent its own page. ${remedy}`);
}

/** A folder comes in the zip of its repository: one request, where its files would be a thousand. */
function addressOf(upstream: Upstream): string {
  const { repository, commit, path } = upstream;
  return isFolder(upstream) ? `${repository}/archive/${commit}.zip` : `${repository}/raw/${commit}/${path}`;
}

async function bytesAt(url: string, dispatcher: Dispatcher): Promise<Uint8Array> {
  const response = await fetch(url, { dispatcher });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function filesOf(
  source: DatasetSource,
  get: (upstream: Upstream) => Promise<Uint8Array>,
): Promise<[string, Uint8Array][]> {
  const { path, from, derivation } = source;
  const bodies = await Promise.all(from.map(get));
  if (derivation) {
    return [[path, Buffer.from(DERIVATIONS[derivation](...bodies.map((body) => new TextDecoder().decode(body))))]];
  }
  if (!isFolder(source)) return [[path, bodies[0]]];
  const inRepository = (name: string): string => name.slice(name.indexOf("/") + 1);
  const entries = unzipSync(bodies[0], {
    filter: ({ name }) => inRepository(name).startsWith(from[0].path) && !isFolder({ path: name }),
  });
  return Object.entries(entries).map(([name, bytes]) => [inRepository(name).replace(from[0].path, path), bytes]);
}
