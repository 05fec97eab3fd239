import { sum } from "../../lib/core/math.ts";
import { counted, listed, megabytes } from "../../lib/core/wording.ts";
import { KEPT_PREFIX, openKept } from "../../workers/kept.ts";
import { SITE_CACHES } from "../../workers/offline/protocol.ts";
import { MODEL_CACHE } from "../shared/encoder/hosted.ts";
import { keptDatabases } from "./databases.ts";
import { keptInTab } from "./tab.ts";

export const sizeInWords = (bytes: number): string => (bytes < 50_000 ? "under 0.1 MB" : megabytes(bytes));

const NONE = "None";

/** What the browser holds for this site now, as counts and sizes. Looking creates nothing. */
export async function inventory(): Promise<[what: string, found: string][]> {
  const lines: [string, () => Promise<string>][] = [
    ["Your files and results", kept],
    [
      "Your work in the course",
      async () => (keptInTab().length ? "Answers and settings, in this tab until it is closed" : ""),
    ],
    ["Downloaded encoders", () => cached((name) => name === MODEL_CACHE)],
    ["The site's own files", () => cached((name) => name.startsWith(SITE_CACHES) && !name.endsWith(":pages"))],
    ["Cookies and other storage", others],
  ];
  const closed = (): string => "This browser does not let the site look, or store any";
  return Promise.all(lines.map(async ([what, look]) => [what, (await look().catch(closed)) || NONE]));
}

async function kept(): Promise<string> {
  const lines = await Promise.all((await keptDatabases()).map(describeKept));
  return lines.filter(Boolean).join(" ");
}

async function describeKept(name: string): Promise<string> {
  const page = name.slice(KEPT_PREFIX.length);
  const database = await openKept(name).catch(() => null);
  if (database === null) return `For ${page}: something that this version cannot read.`;
  if (!database) return "";
  try {
    const bundles = await database.getAll("files");
    const files = sum(bundles.map(({ paths }) => paths.length));
    const bytes = sum(bundles.map((bundle) => bundle.bytes.size));
    const exhibits = (await database.getAllKeys("notes")).filter((key) => key.startsWith("exhibit/")).length;
    const jobs = await database.count("jobs");
    const parts = [
      ...(files ? [`${counted(files, "file")} (${sizeInWords(bytes)})`] : []),
      ...(exhibits ? [counted(exhibits, "exhibit")] : []),
      ...((await database.count("notes", "review")) ? ["a review with its corrections"] : []),
      ...(jobs ? [counted(jobs, "finished job")] : []),
    ];
    return `For ${page}: ${listed([...parts, "its settings"])}.`;
  } finally {
    database.close();
  }
}

async function cached(isWanted: (name: string) => boolean): Promise<string> {
  const sizes: number[] = [];
  for (const cacheName of (await caches.keys()).filter(isWanted)) {
    for (const response of await (await caches.open(cacheName)).matchAll()) sizes.push((await response.blob()).size);
  }
  return sizes.length ? `${counted(sizes.length, "public file")}, ${sizeInWords(sum(sizes))}` : "";
}

/** Spanbook makes none of these. */
async function others(): Promise<string> {
  const databases = (await indexedDB.databases?.()) ?? [];
  const count =
    localStorage.length +
    (sessionStorage.length - keptInTab().length) +
    document.cookie.split(";").filter(Boolean).length +
    databases.filter(({ name }) => !name?.startsWith(KEPT_PREFIX)).length;
  return count ? `${counted(count, "item")}, made by something else at this address` : "";
}
