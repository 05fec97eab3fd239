import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { bratReports, ROOT, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";

const folder = scratchFolder();
const run = (...args) => spanbook(folder, ...args);
const json = async (...args) => JSON.parse((await run(...args, "--json")).stdout);
writeFiles(join(folder, "notes"), bratReports(12));
writeFiles(join(folder, "few"), bratReports(5));
writeFiles(folder, {
  "one/a.txt": "🙂 Dr Voss, 3:4",
  "one/a.ann": "T1\tNAME 5 9\tVoss\nT2\tID 11 14\t3:4\n",
  "plain/a.txt": "nothing",
  "plain/a.ann": "",
});
writeFiles(join(folder, "empty"), {});

it("inspects, with labels mapped and paths relative to where the user stands", () => {
  const args = [
    "--prefix",
    ROOT,
    "run",
    "-s",
    "cli",
    "--",
    "inspect",
    "one",
    "--map",
    "ID=",
    "--map",
    "*=PHI",
    "--json",
  ];
  const summary = JSON.parse(
    execFileSync("npm", args, { cwd: folder, shell: process.platform === "win32" }).toString(),
  );
  expect(summary).toMatchObject({ format: "brat", documents: 1, entities: 1, labels: { PHI: 1 }, warnings: [] });
});

it("converts to each format", async () => {
  expect(JSON.parse((await run("convert", "one", "--to", "jsonl")).stdout)).toEqual({
    id: "a",
    text: "🙂 Dr Voss, 3:4",
    spans: [
      { start: 5, end: 9, label: "NAME", text: "Voss" },
      { start: 11, end: 14, label: "ID", text: "3:4" },
    ],
  });
  expect((await run("convert", "one", "--to", "conll")).stdout).toContain(
    "Dr\tO\nVoss\tB-NAME\n,\tO\n3\tB-ID\n:\tI-ID\n",
  );
  await run("convert", "one", "--to", "brat", "--out", "copy");
  expect(readFileSync(join(folder, "copy/a.ann"), "utf8")).toBe(readFileSync(join(folder, "one/a.ann"), "utf8"));
});

it("prints attributes in CRFsuite's format", async () => {
  const lines = (await run("features", "one", "--features", "PS")).stdout.split("\n");
  expect(lines.slice(4)).toEqual([
    "B-ID\tPS[0]=prefix=3\tPS[0]=suffix=3",
    "I-ID\tPS[0]=prefix=\\:\tPS[0]=suffix=\\:",
    "I-ID\tPS[0]=prefix=4\tPS[0]=suffix=4",
    "",
    "",
  ]);
});

it("trains, tags and scores, and gives the same model again", async () => {
  const summary = await json(
    "train",
    "notes/CT",
    "--model",
    "crf",
    "--features",
    "M10",
    "--dev",
    "notes/XR",
    "--out",
    "a.model",
  );
  expect(summary).toMatchObject({
    loss: expect.any(Number),
    parameters: expect.any(Number),
    iterations: expect.any(Number),
  });
  writeFiles(folder, { "predicted.jsonl": (await run("tag", "notes/XR", "--model", "a.model")).stdout });
  const { strict, lenient } = await json("score", "--gold", "notes/XR", "--predicted", "predicted.jsonl");
  expect(strict.micro).toMatchObject(summary.dev);
  expect(strict.micro.f1).toBeCloseTo(0.744, 2);
  expect(lenient.micro.tp).toBeGreaterThan(strict.micro.tp);

  const { stderr } = await run("train", "notes/CT", "--features", "M10", "--out", "b.model");
  expect(stderr).toContain("holds words from its training text");
  // Development data set the threshold in the card, and change nothing else.
  const [a, b] = ["a.model", "b.model"].map((name) => unzipSync(readFileSync(join(folder, name))));
  expect(Object.keys(a)).toEqual(Object.keys(b));
  expect(Object.keys(a).filter((name) => Buffer.compare(a[name], b[name]) !== 0)).toEqual(["spanbook-card.json"]);
});

it("scores token files by order, with an orphan I- opening an entity unless told not to", async () => {
  writeFiles(folder, {
    "gold.conll": "Dr\tO\nOrla\tB-NAME\nVoss\tI-NAME\n",
    "system.conll": "Dr\tO\nOrla\tI-NAME\nVoss\tI-NAME\n",
  });
  const micro = async (...flags) =>
    (await json("score", "--gold", "gold.conll", "--predicted", "system.conll", ...flags)).strict.micro;
  expect(await micro()).toMatchObject({ tp: 1, fp: 0, fn: 0 });
  expect(await micro("--strict-iob2")).toMatchObject({ tp: 0, fp: 0, fn: 1, precision: null });
});

it("runs the study to the same files on any number of workers, with no text or id in them", async () => {
  const results = [];
  for (const workers of ["1", "3"]) {
    const out = `run-${workers}`;
    expect(
      (await run("run", "deid", "--corpus", "few", "--preset", "paper", "--workers", workers, "--out", out)).status,
    ).toBe(0);
    results.push(
      Object.fromEntries(
        readdirSync(join(folder, out)).map((name) => [name, readFileSync(join(folder, out, name), "utf8")]),
      ),
    );
  }
  expect({ ...results[0], "run.json": "" }).toEqual({ ...results[1], "run.json": "" });
  const exhibits = ["table-1", "figure-1", "figure-2", "table-2", "figure-3"].flatMap((id) => [
    `${id}.csv`,
    `${id}.svg`,
  ]);
  expect(Object.keys(results[0])).toEqual(expect.arrayContaining([...exhibits, "claims.json", "run.json"]));
  const everything = Object.values(results[0]).join();
  const [name] = readdirSync(join(folder, "few/CT"));
  const surfaces = readFileSync(join(folder, "few/CT", name), "utf8").match(/[^\t\n]{9,}$/gm);
  for (const secret of [name.replace(".ann", ""), ...surfaces, "NaN", "undefined"])
    expect(everything).not.toContain(secret);
});

describe("fails with one clear message", () => {
  it.each([
    [["inspect", "absent"], /absent: /],
    [["inspect", "empty"], /empty: /],
    [["convert", "one", "--to", "brat"], /--out/],
    [["train", "plain", "--out", "m"], /no entities/],
    [
      ["train", "one", "--features", "POS", "--out", "m"],
      /"POS" is not a value for "Features". Use one or more of BC, /,
    ],
    [["train", "one", "--c2", "-1", "--out", "m"], /"-1" is not a value for "L2 penalty"/],
    [["tag", "one", "--model", "one/a.txt"], /one\/a.txt: This is not a Spanbook model/],
    [["tag", "one", "--model", "./absent"], /absent: /],
    [["run", "deid", "--corpus", "plain", "--out", "x"], /no entities/],
    [
      ["run", "deid", "--corpus", "one", "--out", "x"],
      /1 distinct document, and five-fold cross-validation needs at least five/,
    ],
    [["run", "deid", "--preset", "huge", "--out", "x"], /Use one of quick, paper/],
  ])("%j", async (args, message) => {
    const { status, stdout, stderr } = await run(...args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr.split("\n").filter((line) => line && !line.startsWith("warning:"))).toEqual([
      expect.stringMatching(message),
    ]);
  });
});
