import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { cli } from "../support/commands.ts";
import { siteNotes } from "../support/sites.ts";

const folder = writeFiles(scratchFolder(), {
  "north.jsonl": siteNotes("north", "given", "MED"),
  "west.jsonl": siteNotes("west", "stop") + siteNotes("north", "given"),
});
const at = (path) => join(folder, path);
const NORTH = ["run", "transfer", "--site", "north=north.jsonl", "--map", "MED=DRUG", "--workers", "1"];

it("sends one site's models to another, whose counts join the matrix", async () => {
  expect(await spanbook(folder, ...NORTH, "--save-models", "models", "--out", "alone")).toMatchObject({ status: 0 });
  const scoring = ["score", "--gold", at("west.jsonl"), "--model", at("models")];
  const { out, err } = await cli(...scoring, "--counts", at("counts.json"), "--json");
  expect(err).toContain("Left out because the model has seen them: 16 documents.");
  expect(readFileSync(at("counts.json"), "utf8")).not.toMatch(/west|north|aspirin/);

  expect(await spanbook(folder, ...NORTH, "--site", "west=counts.json", "--out", "both")).toMatchObject({ status: 0 });
  const [head, ...rows] = readFileSync(at("both/matrix.csv"), "utf8").trim().split("\n");
  expect(head).toBe("model,source,target,precision,recall,f1,low,high,provenance");
  expect(rows.map((row) => row.split(",", 3).join())).toEqual(["crf,north,north", "crf,north,west"]);
  expect(Number(rows[1].split(",")[5])).toBeCloseTo(JSON.parse(out).strict.micro.f1, 5);

  await expect(cli(...scoring, "--counts", at("west.jsonl"))).rejects.toThrow("This is an input");
  await expect(cli(...scoring, "--counts", at("none.json"), "--map", "DRUG=X")).rejects.toThrow("no label in common");
});

it("saves no counts of a system that is no model", async () => {
  const words = ["score", "--gold", at("west.jsonl"), "--predicted", at("west.jsonl"), "--counts", at("none.json")];
  await expect(cli(...words)).rejects.toThrow("Give --model in place of --predicted.");
});
