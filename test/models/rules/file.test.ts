import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { memoryFile } from "../../../src/lib/corpus/source.ts";
import { Lexicon, packLexicon, WordClass } from "../../../src/lib/features/lexicons/word-classes.ts";
import { deriveLexicon } from "../../../src/lib/models/rules/derive.ts";
import { rulesFiles } from "../../../src/lib/models/rules/file.ts";
import { readModel } from "../../../src/lib/pipeline/model.ts";

const { classes, ...manifest } = JSON.parse(
  readFileSync(new URL("../../fixtures/rules-v1.json", import.meta.url), "utf8"),
);

async function open(changes = {}) {
  const { kind, folder } = await readModel([
    memoryFile("model.json", JSON.stringify({ ...manifest, ...changes })),
    memoryFile("classes.i32", new Uint8Array(Int32Array.from(classes).buffer)),
  ]);
  return (await kind.implementation()).tagger(folder, {}, {});
}

it("opens the first version of its files, and tags with the words in them", async () => {
  const [spans] = await (await open()).tag([{ text: "Left Orla Voss in New Haven." }]);
  expect(spans).toMatchObject([
    { start: 5, end: 14, label: "NAME", rule: "full name" },
    { start: 18, end: 27, label: "LOCATION", rule: "town" },
  ]);
});

it("writes that version", async () => {
  const [model] = rulesFiles(
    packLexicon(new Map(["voss", "orlin", "orla", "new haven", "left"].map((key) => [key, 1]))),
  );
  expect(JSON.parse(new TextDecoder().decode(await model.bytes()))).toEqual(manifest);
});

it("refuses files that are newer or cut short", async () => {
  await expect(open({ version: 2 })).rejects.toThrow("newer Spanbook");
  await expect(open({ content: { words: "0left0new" } })).rejects.toThrow("damaged");
});

it("classes the words of the published lists", () => {
  const lexicon = new Lexicon(
    deriveLexicon({
      ordinary: ["brown", "left"],
      common: ["left"],
      scientific: ["metformin", "Nguyen", "ajubensis"],
      encyclopaedic: ["metformin", "nguyen"],
      spoken: ["Brown", "left"],
      names: ["Brown", "Nguyen", "Zoë"],
      frequentGiven: [],
      frequentSurnames: ["Brown"],
      isGiven: (key) => key === "zoe",
      towns: [
        { name: "Łódź", country: "PL", population: 700_000 },
        { name: "Coeur d'Alene", country: "US", population: 2000 },
        { name: "Bezdez", country: "CZ", population: 2000 },
      ],
    }),
  );
  const namesOf = (key) =>
    Object.keys(WordClass)
      .filter((name) => lexicon.classesOf(key) & WordClass[name])
      .join(" ");
  const expected = {
    brown: "ordinary name frequent capitalised",
    left: "ordinary common",
    metformin: "medical",
    nguyen: "name",
    zoe: "name given",
    lodz: "town city",
    "coeur dalene": "town",
    bezdez: "",
    ajubensis: "",
  };
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, namesOf(key)]))).toEqual(expected);
});
