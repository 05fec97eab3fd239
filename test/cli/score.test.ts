import { expect, it } from "vitest";
import { score } from "../../src/api/corpus.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { marked, OUTPUT, TEST } from "../studies/review/support.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { cli } from "../support/commands.ts";

const folder = writeFiles(scratchFolder(), {
  "gold.jsonl": toJsonLines(TEST),
  "a/out.jsonl": toJsonLines(OUTPUT),
  "b/out.jsonl": toJsonLines(TEST),
  "first.jsonl": toJsonLines([OUTPUT[0]]),
  "second.jsonl": toJsonLines([OUTPUT[1]]),
  "other.jsonl": toJsonLines([marked("9", "[Lund|NAME]")]),
  "a.conll": "Dr O O\nVoss B-NAME B-NAME\nsaw O B-NAME\nLee B-NAME O\n",
  "b.conll": "Dr O O\nVoss B-NAME B-NAME\nsaw O O\nLee B-NAME B-NAME\n",
});

async function run(line) {
  const { out, err } = await cli("score", ...line.split(" ").map((word) => word.replace("@", `${folder}/`)));
  return { out: out.replaceAll(`${folder}/`, ""), err: err.replaceAll(`${folder}/`, "") };
}
const json = async (line) => JSON.parse((await run(`${line} --json`)).out);

it("takes the paths after each --predicted as one system, scored as it is alone", async () => {
  const alone = await json("--gold @gold.jsonl --predicted @first.jsonl @second.jsonl");
  expect(alone).toEqual(score(TEST, OUTPUT));
  const { systems, comparisons } = await json(
    "--predicted @first.jsonl @second.jsonl --gold @gold.jsonl --predicted=@a/out.jsonl --predicted @b/out.jsonl --predicted @a/out.jsonl",
  );
  expect(systems.map(({ name }) => name)).toEqual([
    "first.jsonl and 1 more",
    "a/out.jsonl",
    "b/out.jsonl",
    "a/out.jsonl (2)",
  ]);
  expect(systems[0]).toEqual({ name: "first.jsonl and 1 more", ...alone });
  expect(comparisons).toHaveLength(6);
  expect(comparisons[4]).toMatchObject({ a: "a/out.jsonl", b: "a/out.jsonl (2)", difference: 0, p: 1 });
});

it("prints what the library gives, and says that two documents are too few", async () => {
  const line = "--gold @gold.jsonl --predicted @a/out.jsonl --predicted @b/out.jsonl";
  const { out, err } = await run(`${line} --json`);
  expect(JSON.parse(out)).toEqual(score(TEST, { "a/out.jsonl": OUTPUT, "b/out.jsonl": TEST }));
  expect(score(TEST, [OUTPUT, TEST]).comparisons).toMatchObject([{ a: "0", b: "1", difference: -0.6, p: 0.5 }]);
  expect(err).toMatch(/only 2 documents/);
  expect((await run(line)).out.replace(/ +/g, " ")).toMatch(
    /#2 b\/out.jsonl 5 0 0 .*\nNAME 0.333 1.000\n.*#1 less #2 −0.600 −0.667 to −0.500 0.5000\n\nWith only 2 documents/s,
  );
});

it("names the system that lacks documents or has others", async () => {
  const against = (file) => run(`--gold @gold.jsonl --predicted @a/out.jsonl --predicted @${file}`);
  expect((await against("first.jsonl")).err).toMatch(/^warning: first.jsonl: 1 document .* no predictions/);
  await expect(against("other.jsonl")).rejects.toThrow(
    /other.jsonl cannot be scored. No predicted document has the id/,
  );
  expect(() => score(TEST, { a: OUTPUT, b: [{ text: "" }] })).toThrow(/predicted.b\[0\].spans/);
});

it("says how to compare two systems that were given after one --predicted", async () => {
  const joined = await run("--gold @gold.jsonl --predicted @a/out.jsonl @b/out.jsonl").catch((error) => error);
  expect(joined.err).toMatch(/give each its own --predicted/);
});

it("compares files that each hold the gold tags and a system's", async () => {
  const { systems } = await json("--gold @a.conll --predicted @a.conll --predicted @b.conll");
  expect(systems.map(({ strict }) => strict.micro.f1)).toEqual([0.5, 1]);
});
