import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { packShard, unpackShard } from "../../src/cli/shards/file.ts";
import { mergeShards } from "../../src/cli/shards/merge.ts";
import { parseShare } from "../../src/cli/shards/write.ts";
import { deidNotebook } from "../../src/lib/cells/deid/notebook.ts";
import { portabilityNotebook } from "../../src/lib/cells/portability/notebook.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { notes } from "../studies/portability/support.ts";
import { ROOT, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { smallNotes } from "../support/try.ts";

const folder = writeFiles(scratchFolder(), {
  "notes.jsonl": toJsonLines(smallNotes(1, 20)),
  "others.jsonl": toJsonLines(smallNotes(2, 20)),
  "source.jsonl": toJsonLines(notes("source")),
  "target.jsonl": toJsonLines(notes("target")),
});
const at = (path) => join(folder, path);
const shardAt = (path) => unpackShard(readFileSync(at(path)), path);
const DEID = "deid --corpus notes.jsonl";
const SITES = "portability --source source.jsonl --target target.jsonl";
const SOME = "--seed 3 --only table-1 figure-2 table-2 claims";
const OTHER_HASH = "0".repeat(32);

async function run(words) {
  const { status, stderr } = await spanbook(folder, "run", ...words.split(" "), "--workers", "1");
  expect(status, stderr).toBe(0);
  return stderr;
}

/** A folder's files, without the times in them. */
function filesOf(name) {
  const read = (file) => readFileSync(at(`${name}/${file}`), "utf8").replace(/"seconds":[\d.]+/g, "");
  return Object.fromEntries(
    readdirSync(at(name)).flatMap((file) => (file.endsWith(".shard") ? [] : [[file, read(file)]])),
  );
}

describe("the de-identification study", () => {
  beforeAll(async () => {
    await run(`${DEID} ${SOME} --shard 1/2 --out s1`);
    await run(`${DEID} ${SOME} --shard 2/2 --out s2 --cache cache`);
  });

  it("merges to the files of one run, with the shards' settings and exhibits", async () => {
    await run(`${DEID} ${SOME} --out whole`);
    await run(`${DEID} --merge s2 s1/deid-1-of-2.shard s2 --out merged`);
    expect(Object.keys(filesOf("whole"))).toEqual(expect.arrayContaining(["run.json", "claims.json", "report.html"]));
    expect(filesOf("merged")).toEqual(filesOf("whole"));
  });

  it("takes the same share with a full cache and more workers", async () => {
    await spanbook(folder, ...`run ${DEID} ${SOME} --shard 2/2 --out again --cache cache --workers 2`.split(" "));
    const [first, again] = ["s2", "again"].map((name) => shardAt(`${name}/deid-2-of-2.shard`));
    expect(first.results.size).toBeGreaterThan(10);
    expect(again).toEqual({ ...first, workers: 2, seconds: again.seconds });
  });

  it("keeps no word of the notes in a shard", () => {
    expect(String(gunzipSync(readFileSync(at("s1/deid-1-of-2.shard"))))).not.toMatch(/Seen|mass|cancer|n1-\d/);
  });

  let cases = 0;
  /** Merges in this process: the first shard as it is, and in place of the second what `change` makes of it. */
  function merge(change = (shard) => [shard], { corpus = "notes.jsonl", only = undefined, ...given } = {}) {
    const files = change(shardAt("s2/deid-2-of-2.shard")).map((each, i) => [
      `${i}.shard`,
      each instanceof Uint8Array ? each : packShard(each),
    ]);
    const second = writeFiles(at(`case-${cases++}`), Object.fromEntries(files));
    return mergeShards(deidNotebook, [at("s1"), second], { corpus: [at(corpus)], only }, given);
  }
  const having = (fields) => (shard) => [{ ...shard, ...fields }];

  it.each([
    ["missing", () => [], /^Shard 2 of 2 is missing\. .* run --shard 2\/2/],
    ["there twice", (shard) => [shard, shard], /Shard 2 of 2 is there more than once: .*0\.shard and .*1\.shard/],
    ["cut short", (shard) => [packShard(shard).subarray(0, -9)], /0\.shard: This shard is damaged/],
    [
      "changed in a bit",
      (shard) => [packShard(shard).map((byte, i) => byte ^ Number(i === 300))],
      /0\.shard: .*damaged/,
    ],
    ["of another number", having({ count: 3 }), /0\.shard: This is one of 3 shards/],
    ["of another study", having({ study: "portability" }), /0\.shard: This is a shard of the portability study/],
    ["of another corpus", having({ corpus: OTHER_HASH }), /0\.shard: .* another corpus/],
    ["of other settings", (shard) => [{ ...shard, settings: { ...shard.settings, seed: 4 } }], /--seed 4, not 3/],
    ["of other exhibits", having({ exhibits: { "table-1": OTHER_HASH } }), /0\.shard: This shard is for table-1, and/],
    ["of another partition", having({ partition: OTHER_HASH }), /0\.shard: .* one release/],
    ["without the encoder", having({ lacksEncoder: true }), /0\.shard: This shard left out the transformer/],
    ["without its results", having({ results: new Map() }), /No shard holds the result of/],
  ])("refuses a shard that is %s", async (_, change, message) => {
    await expect(merge(change)).rejects.toThrow(message);
  });

  it("refuses other settings, exhibits and corpora than the shards had", async () => {
    await expect(merge(undefined, { seed: 1 })).rejects.toThrow("The shards were run with --seed 3, not 1.");
    await expect(merge(undefined, { only: ["figure-3"] })).rejects.toThrow("and not for figure-3");
    await expect(merge(undefined, { corpus: "others.jsonl" })).rejects.toThrow(/another corpus .* --corpus/);
  });

  it("refuses shards that agree with each other, but not with this release", async () => {
    const old = (i) => packShard({ ...shardAt(`s${i}/deid-${i}-of-2.shard`), exhibits: { "table-1": OTHER_HASH } });
    const paths = [writeFiles(at("old"), { "1.shard": old(1), "2.shard": old(2) })];
    await expect(mergeShards(deidNotebook, paths, { corpus: [at("notes.jsonl")] }, {})).rejects.toThrow(
      /other jobs than those that Table 1 needs here/,
    );
  });

  it("merges some of the exhibits, in other colours", async () => {
    expect(await merge(undefined, { only: ["figure-2"], seed: 3, colours: "paper" })).toMatchObject([
      { id: "figure-2", record: { settings: { seed: 3, colours: "paper" } } },
    ]);
  });

  it("writes nothing when it refuses", async () => {
    const { status, stderr } = await spanbook(folder, ...`run ${DEID} --merge s1 --out refused`.split(" "));
    expect([status, stderr, existsSync(at("refused"))]).toEqual([1, expect.stringContaining("missing"), false]);
  });
});

describe("the portability study", () => {
  it("merges from the folder that all shards wrote to, to the files of one run", async () => {
    const flags = `${SITES} --models crf --most-runs 1`;
    await run(`${flags} --out sites-whole`);
    for (const share of ["1/2", "2/2"]) await run(`${flags} --shard ${share} --out sites`);
    await run(`${flags} --merge --out sites`);
    expect(Object.keys(filesOf("sites"))).toContain("budget.csv");
    expect(filesOf("sites")).toEqual(filesOf("sites-whole"));
    expect(String(gunzipSync(readFileSync(at("sites/portability-1-of-2.shard"))))).not.toMatch(/breast|apex|source-\d/);
  });

  it("says at the merge that the shards lacked the encoder, and merges an empty shard", async () => {
    const hub = createServer((_, response) => response.writeHead(404).end()).listen(0, "127.0.0.1");
    await once(hub, "listening");
    onTestFinished(() => void [hub.close(), vi.unstubAllEnvs()]);
    vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}`);
    vi.stubEnv("SPANBOOK_MODELS", at("no-models"));
    expect(await run(`${SITES} --only table-3 --shard 1/1 --out bare`)).toContain("The transformer is left out");
    expect(shardAt("bare/portability-1-of-1.shard")).toMatchObject({ lacksEncoder: true, results: new Map() });
    expect(await run(`${SITES} --merge --out bare`)).toContain("The transformer is left out");
    expect(JSON.parse(readFileSync(at("bare/run.json"), "utf8")).exhibits[0].record.settings.models).toBe("crf,bilstm");
  });
});

it.each(["0/3", "4/3", "1/0", "3", "-1/3", "1.5/3", "a/b", "1/2/3", "", "1/10001"])("refuses --shard %j", (text) => {
  expect(() => parseShare(text)).toThrow("with I from 1 to N");
});

describe("the format", () => {
  const stored = readFileSync(join(ROOT, "test/fixtures/shard-v1.shard"));

  it("reads version 1", () => {
    const { results, ...header } = unpackShard(stored, "old.shard");
    expect(header).toMatchObject({ study: "deid", index: 1, count: 1, lacksEncoder: false, settings: { seed: 1 } });
    expect(Object.keys(header.exhibits)).toEqual(["table-1", "figure-3"]);
    expect([...results.values()]).toMatchObject([
      { sentences: 8, tokens: 48 },
      { counts: Int32Array.of(1, 0, 0, 1, 0, 0), leaks: { tokens: 2, coveredTokens: 2 } },
    ]);
  });

  it("says which release merges shards of an earlier generator", async () => {
    const old = { ...unpackShard(stored, ""), study: "portability", settings: {}, exhibits: { "table-1": OTHER_HASH } };
    const path = writeFiles(at("earlier"), { "old.shard": packShard(old) });
    await expect(mergeShards(portabilityNotebook, [path], {}, {})).rejects.toThrow(
      /version 1 of the oncology generator, .* Merge them with Spanbook 0\.3\.0/,
    );
  });

  it("refuses a later version", () => {
    const later = gzipSync(String(gunzipSync(stored)).replace('"version":1', '"version":2'));
    expect(() => unpackShard(later, "new.shard")).toThrow(/new\.shard: .* newer Spanbook\. Update/);
  });

  it("keeps the numbers that JSON lacks, and refuses a value that it would lose", () => {
    const holding = (value) => ({ ...unpackShard(stored, ""), results: new Map([[OTHER_HASH, value]]) });
    const odd = holding({ numbers: [Number.NaN, -Infinity, -0, 0.1 + 0.2, null], counts: Int32Array.of(-1, 2) });
    expect(unpackShard(packShard(odd), "")).toEqual(odd);
    const labels = holding({ constructor: 2 });
    expect(unpackShard(packShard(labels), "")).toEqual(labels);
    expect(() => packShard(holding(new Set()))).toThrow("cannot hold a Set");
  });
});
