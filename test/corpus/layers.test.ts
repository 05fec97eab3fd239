import { expect, it } from "vitest";
import { xmi } from "./formats/tool-support.ts";
import { codes, entities, load } from "./support.ts";

const files = {
  "a.xmi": xmi(
    "Dr Voss, May",
    'custom:PHI begin="3" end="7" role="staff" kind="NAME" comment="sure" checked="true"',
    'custom:PHI begin="9" end="12" kind="DATE"',
  ),
  "b.xmi": xmi("CT chest", 'custom:Section begin="0" end="8" value="TITLE"'),
};

it("reads the largest layer in every file, and names the others", async () => {
  const corpus = await load(files);
  expect(entities(corpus)).toEqual(["NAME:Voss", "DATE:May"]);
  expect(corpus.layers).toEqual([
    { name: "PHI.kind", entities: 2, chosen: true },
    { name: "PHI.role", entities: 2, chosen: false },
    { name: "PHI.layer-name", entities: 2, chosen: false },
    { name: "Section.value", entities: 1, chosen: false },
    { name: "Section.layer-name", entities: 1, chosen: false },
  ]);
  expect(corpus.warnings[0].message).toMatch(
    /from PHI\.kind \(2\), and not from PHI\.role \(2\), Section\.value \(1\).*--layer/,
  );
});

it.each([
  ["section", ["TITLE:CT chest"], []],
  ["webanno.custom.Section", ["TITLE:CT chest"], []],
  ["PHI.role", ["staff:Voss", "(none):May"], ["no-label"]],
  ["PHI.layer-name, Section.value", ["PHI:Voss", "PHI:May", "TITLE:CT chest"], []],
  ["Section,Other", ["TITLE:CT chest"], ["layers"]],
])("reads the layers %j", async (layer, found, warnings) => {
  const corpus = await load(files, { layer });
  expect([entities(corpus), codes(corpus)]).toEqual([found, warnings]);
});

it("refuses a layer that is not there, unless the format has none", async () => {
  await expect(load(files, { layer: "Drug" })).rejects.toThrow(/no layer "Drug"\. Choose from PHI\.kind \(2\)/);
  expect(entities(await load({ "a.txt": "Dr <NAME>Voss</NAME>" }, { layer: "Drug" }))).toEqual(["NAME:Voss"]);
});
