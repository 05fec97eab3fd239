import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { beforeEach, expect, it, vi } from "vitest";
import { archivePath } from "../../src/lib/datasets/dataset.ts";
import { fromSite } from "../../src/lib/datasets/files.ts";
import { findDataset } from "../../src/lib/datasets/registry.ts";
import { DERIVATIONS } from "../../src/lib/datasets/tcga.ts";
import { contentsOf, isAvailable } from "../../src/platform/node/datasets.ts";
import { publishDataset, publishDatasets } from "../../src/platform/node/site-datasets.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { listen } from "../support/hub.ts";
import { corpusPath, describeWithCorpora } from "../support/shared.ts";

vi.mock("../../src/platform/node/places.ts", async (original) => ({ ...(await original()), cacheFolder: () => cache }));

const scratch = scratchFolder();
const [cache, corpora, site] = ["cache", "corpora", "site"].map((name) => join(scratch, name));
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const at = (path) => [{ repository: "lab/toy", commit: "c0ffee", path }];

const FILES = { "notes/a.txt": "Ann", "notes/b.txt": "Bob", "list.tsv": "Cy\tB-NAME\n" };
const TOY = {
  ...{ name: "toy", title: "Toy", credit: "The lab.", licence: "CC0.", folder: "toy" },
  sources: [
    { path: "notes/", sha256: sha256(`${sha256("Ann")}  a.txt\n${sha256("Bob")}  b.txt\n`), from: at("corpus/brat/") },
    { path: "list.tsv", sha256: sha256(FILES["list.tsv"]), from: at("data/list.tsv") },
  ],
};
const repository = (files) =>
  zipSync({
    "toy-c0ffee": { "README.md": strToU8("Toy"), corpus: { brat: files, xml: { "a.xml": strToU8("<a/>") } } },
  });
const textsOf = (contents) => Object.fromEntries([...contents].map(([path, bytes]) => [path, strFromU8(bytes)]));

let served, requests, said;

beforeEach(async () => {
  for (const folder of [cache, corpora, site]) rmSync(folder, { recursive: true, force: true });
  [requests, said] = [[], []];
  served = {
    "/lab/toy/archive/c0ffee.zip": repository({ "b.txt": strToU8("Bob"), "a.txt": strToU8("Ann") }),
    "/lab/toy/raw/c0ffee/data/list.tsv": FILES["list.tsv"],
  };
  // GitHub redirects each of these addresses.
  const server = createServer(({ url }, response) => {
    if (url.startsWith("/moved/")) return response.end(served[url.slice("/moved".length)]);
    requests.push(url);
    response.writeHead(url in served ? 302 : 404, { location: `/moved${url}` }).end();
  });
  vi.stubEnv("SPANBOOK_GITHUB", await listen(server));
  vi.stubEnv("SPANBOOK_CORPORA", corpora);
  vi.stubEnv("no_proxy", "*");
  vi.spyOn(console, "error").mockImplementation((line) => said.push(line));
});

it("downloads on first use, and then reads the cache", async () => {
  expect(isAvailable(TOY)).toBe(false);
  expect(textsOf(await contentsOf(TOY))).toEqual(FILES);
  expect(isAvailable(TOY)).toBe(true);
  expect(textsOf(await contentsOf(TOY))).toMatchObject(FILES);
  expect(requests).toHaveLength(2);

  writeFileSync(join(cache, archivePath(TOY)), "cut short");
  await expect(contentsOf(TOY)).rejects.toThrow(/\.zip was not used.* Delete that file to download it again/);
});

it.each([
  ["raw/c0ffee/data/list.tsv", "<html>Sign in</html>", /^Toy from http.* its list.tsv has the wrong hash \(SHA-256 /],
  ["archive/c0ffee.zip", repository({ "a.txt": strToU8("Ann") }), /its notes\/ has the wrong hash/],
  ["archive/c0ffee.zip", "<html>Sign in</html>", /^Toy could not be downloaded.* set SPANBOOK_CORPORA/],
])("refuses a wrong %s, and keeps nothing", async (path, body, message) => {
  served[`/lab/toy/${path}`] = body;
  await expect(contentsOf(TOY)).rejects.toThrow(message);
  expect(existsSync(cache)).toBe(false);
});

it("takes a data set from the folder of corpora, unless it was changed there", async () => {
  writeFiles(join(corpora, "toy"), { ...FILES, "notes/.DS_Store": "" });
  expect(isAvailable(TOY)).toBe(true);
  expect(textsOf(await contentsOf(TOY))).toEqual(FILES);
  writeFiles(join(corpora, "toy"), { "notes/a.txt": "Anne" });
  await expect(contentsOf(TOY)).rejects.toThrow(/corpora.toy was not used, because its notes\/ has the wrong hash/);
  expect(requests).toEqual([]);
});

it("serves one zip with its credit, which a page checks", async () => {
  await publishDataset(site, TOY);
  const archive = readFileSync(join(site, archivePath(TOY)));
  expect(strFromU8(unzipSync(archive).NOTICE)).toMatch(/Credit: The lab.\nLicence: CC0.\n.*github.com\/lab\/toy\/tree/);
  expect(textsOf(await fromSite(new Blob([archive]))(TOY))).toMatchObject(FILES);
  await expect(fromSite(new Blob(["<html>"]))(TOY)).rejects.toThrow(/^Toy from this site was not used/);
});

it("sets up a site without what cannot be had, and asks only for what is wanted", async () => {
  await publishDatasets(site, "none");
  expect(requests).toEqual([]);
  await publishDatasets(site, "meddocan");
  expect(requests).toEqual(["/PlanTL-GOB-ES/SPACCC_MEDDOCAN/archive/783a6df385c975b328c99bcffb54196a9ba4078a.zip"]);
  expect(said.join(" ")).toMatch(/goes without MEDDOCAN for now.*HTTP 404.*the next start tries again/);
  await expect(publishDatasets(site, "medocan")).rejects.toThrow('no data set "@medocan"');
});

it("reads a registry's values from TCGA's words", () => {
  const reports = "bcr_patient_barcode,text,type_code\nB,,BRCA\nK,,KIRP\nA,,BRCA\n";
  const clinical = [
    "bcr_patient_barcode|anatomic_neoplasm_subdivision|histological_type|er_status_by_ihc|pr_status_by_ihc|her2_status_by_ihc|her2_fish_status|ajcc_tumor_pathologic_pt|ajcc_nodes_pathologic_pn",
    "A|Left Lower Outer Quadrant|Infiltrating Lobular Carcinoma|Positive|Indeterminate|Positive|Negative|T1c|N0 (i-)",
    'B|Right|"Other, specify|[Not Evaluated]|Negative|Positive|[Not Evaluated]|TX|N1mi',
  ];
  expect(DERIVATIONS["tcga-registry"](reports, clinical.join("\n").replaceAll("|", "\t")).split("\n")).toEqual([
    "patient,laterality,histology,er,pr,her2,t,n",
    "B,right,,,negative,positive,,N1",
    "A,left,lobular,positive,,negative,T1,N0",
    "",
  ]);
});

describeWithCorpora("a download of TCGA's reports", () => {
  it("has the hash of the prepared table, from a file with the published columns", async () => {
    const dataset = findDataset("tcga-pathology");
    const prepared = readFileSync(corpusPath("tcga-pathology/reports.csv"), "utf8");
    const rows = Papa.parse(prepared.trim(), { header: true }).data.map(({ id, text, type }) => [id, text, type, "x"]);
    const { repository, commit, path } = dataset.sources[0].from[0];
    const header = ["bcr_patient_barcode", "text", "type_code", "type_name"];
    served[`/${repository}/raw/${commit}/${path}`] = Papa.unparse([header, ...rows]);
    await publishDatasets(site, "tcga-pathology");
    // The registry, which is not served here, is a zip of its own so that the reports do not depend on it.
    expect(readdirSync(join(site, "datasets")).map((name) => `datasets/${name}`)).toEqual([archivePath(dataset)]);
  });
});
