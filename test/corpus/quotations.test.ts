import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Random } from "../../src/lib/core/random.ts";
import { excerpt, withoutQuotations } from "../../src/lib/corpus/warnings.ts";
import { SAMPLES } from "./formats/tool-support.ts";
import { load } from "./support.ts";

const read = (path) => readFileSync(new URL(`../../public/samples/${path}`, import.meta.url), "utf8");
const general = JSON.parse(read("general.json")).map(({ name, files }) => [
  name,
  Object.fromEntries(files.map((path) => [path, read(path)])),
]);
const PRIVATE = /Voss|Orla|Larkfield|Tolland|Okafor|Quill|March|chest|ct-1|mri-2/;
const INSERTS = [
  "",
  "\n",
  "\t",
  ",",
  '"',
  "”",
  "“",
  "\\",
  "9",
  "<",
  "</Voss>",
  "<Voss ",
  " Voss=",
  "&Voss;",
  "\nVoss\n",
];

it("takes out an excerpt whatever quotation marks it holds", () => {
  const message = `a.ann, line 2: ${excerpt('a” Voss "b\\')} is not "T1", nor is ${excerpt("“Ito")}.`;
  expect(withoutQuotations(message)).toBe('a.ann, line 2: “…” is not "T1", nor is “…”.');
});

it.each([...general, ...SAMPLES])("leaves no text or id in what is said of damaged %s", async (name, files) => {
  const random = new Random(1, name);
  const paths = Object.keys(files);
  const damaged = (text) => {
    const at = random.below(text.length);
    return text.slice(0, at) + INSERTS[random.below(INSERTS.length)] + text.slice(at + random.below(6));
  };
  const said: string[] = [];
  for (let run = 0; run < 60; run++) {
    const path = paths[random.below(paths.length)];
    await load({ ...files, [path]: damaged(damaged(files[path])) }).then(
      ({ warnings }) => said.push(...warnings.map(({ message }) => message)),
      ({ message }) => said.push(message),
    );
  }
  const bare = said.map((message) =>
    paths.reduce((rest, path) => rest.replaceAll(path, ""), withoutQuotations(message)),
  );
  expect(said.length).toBeGreaterThan(0);
  expect(bare.filter((message) => PRIVATE.test(message))).toEqual([]);
});
