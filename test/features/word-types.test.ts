import { expect, it } from "vitest";
import { extractFeatures } from "../../src/lib/features/extract.ts";
import { featureSet, parseFamilies } from "../../src/lib/features/families.ts";
import { packLexicon, WordClass } from "../../src/lib/features/lexicons/word-classes.ts";

const { ordinary, common, name, given, frequent } = WordClass;
const types = {
  ...packLexicon(
    new Map(Object.entries({ rose: ordinary | common | name | given | frequent, voss: name, wife: ordinary })),
  ),
  keywords: ["wife", "called"],
  groups: ["kin", ""],
};

function attributes(text, token) {
  const design = extractFeatures([{ text }], featureSet(["WT"]), { types });
  return design.attributesAt(design.text.firstPosition[0] + token).map(([id]) => design.nameOf(id));
}

it("gives the attributes that saved models depend on", () => {
  const rose = "<common+given!>";
  const expected = {
    "WT[0]": ["-s", "-ss", "-oss", "vos-", "length4"],
    "WTown[0]": ["capital=<family>", "capital:<family>", "is:family"],
    "WTnear[-1]": [`capital/${rose}`, "capital"],
    "WTnear[0]": ["capital/<family>", "capital"],
    "WTnear[1]": ["small/<unknown>", "small"],
    "WTfar[-2]": ["=wife", ":kin", "small/kin"],
    "WTfar[-1]": [`=${rose}`, ":<both>", "capital/<both>"],
    "WTfar[0]": ["=<family>", ":<rare>", "capital/<rare>"],
    "WTfar[1]": ["=called", ":<unknown>", "small/<unknown>"],
    "WTfar[2]": ["=<90s>", ":<90s>", "mark/<90s>"],
    "WTcased[-2]": ["small/kin capital/<both>"],
    "WTcased[-1]": ["capital/<both> capital/<rare>"],
    "WTcased[0]": ["capital/<rare> small/<unknown>"],
    "WTcased[1]": ["small/<unknown> mark/<90s>"],
    "WTafter[0]": [`${rose} capital/<rare>`],
    "WTbefore[0]": ["capital/<rare> called"],
    "WTcasings[0]": ["capital capital small"],
    "WTchunk[0]": [""],
    "WTopening[0]": ["wife later"],
    "WTending[0]": [" later"],
    "WTclosing[0]": ["<unknown> later"],
    "WTcontent[0]": ["2<both><rare> later"],
  };
  const named = Object.entries(expected).flatMap(([reading, values]) => values.map((value) => `${reading}=${value}`));
  expect(attributes("wife Rose Voss called 92", 2).sort()).toEqual(named.sort());
  expect(attributes("Case (S21-04417).", 3)).toEqual(
    expect.arrayContaining(["WTchunk[0]=a00-00000", "WTnear[0]=+mark"]),
  );
});

it("sees a sentence in capitals as it does one in small letters", () => {
  expect(attributes("WIFE ROSE VOSS CALLED", 1)).toEqual(attributes("wife rose voss called", 1));
});

it("is not offered for new models, which have no word lists", () => {
  expect(() => parseFamilies("WT")).toThrow(/not a feature family/);
});
