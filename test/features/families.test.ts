import { expect, it } from "vitest";
import { extractFeatures } from "../../src/lib/features/extract.ts";
import { PATTERNS, patternsOf } from "../../src/lib/features/families/patterns.ts";
import { featureSet, M10, parseFamilies } from "../../src/lib/features/families.ts";

const TEXT = "FINDINGS:\n1. Nodules seen by Voss today";
const LEXICONS = {
  brown: { words: ["voss"], clusters: Int32Array.of(1), paths: ["0", "101"] },
  neighbours: { words: ["voss", "ross", "ann"], ranks: 2, nearest: Int32Array.of(2, 1, 0, 2, 0, 1) },
  clusters: { words: ["voss", "by"], clusters: Int32Array.of(7, 3) },
  signs: { words: ["voss"], dimensions: 3, signs: Int32Array.of(1, 0, -1) },
  vectors: { words: ["voss"], dimensions: 2, values: Float32Array.of(0.5, -2) },
};

/** The attributes of "Voss". */
function attributes(family, options) {
  const design = extractFeatures([{ text: TEXT }], featureSet([family], options), LEXICONS);
  const named = design
    .attributesAt(design.text.firstPosition[1] + 5)
    .map(([id, value]) => design.nameOf(id) + (value === 1 ? "" : ` ${value}`));
  return named.sort();
}

it.each(
  Object.entries({
    NG: [
      ...["NG[-2]=seen", "NG[-1]=by", "NG[0]=voss", "NG[1]=todai", "NG[2]=", "NGaround[0]=by todai"],
      ...["NG2[-2]=seen by", "NG2[-1]=by voss", "NG2[0]=voss todai", "NG2[1]=todai ", "NG2[2]= "],
      ...["NG3[-2]=seen by voss", "NG3[-1]=by voss todai", "NG3[0]=voss todai "],
    ],
    PS: ["prefix=V", "prefix=Vo", "prefix=Vos", "suffix=s", "suffix=ss", "suffix=oss"].map((name) => `PS[0]=${name}`),
    WS: ["shape=Aaaa", "runs=Aa", "word=Voss", "lower=voss", "stem=voss", "zeroed=Voss"].map((name) => `WS[0]=${name}`),
    WE: [
      ...["WE[-2]=unknown", "WE[-1]=3", "WE[0]=7", "WE[1]=unknown", "WE[2]="],
      ...["WE2[-2]=unknown 3", "WE2[-1]=3 7", "WE2[0]=7 unknown", "WE2[1]=unknown ", "WE2[2]= "],
      ...["WE3[-2]=unknown 3 7", "WE3[-1]=3 7 unknown", "WE3[0]=7 unknown "],
    ],
    DWE: ["DWE[0]=0+", "DWE[0]=2-"],
    BC: ["BC[0]=1", "BC[0]=10", "BC[0]=101"],
    RI: ["RI[0]=1=ann", "RI[0]=2=ross"],
    WRE: ["WRE[0]=letters", "WRE[0]=capitalised", "WRE[0]=startsCapital"],
    S: ["S[0]=findings"],
    SP: ["SP[0]=upTo10", "SP[0]=enumerated"],
    VEC: [
      "VEC[-2]=unknown",
      "VEC[-1]=unknown",
      "VEC[0]=0 0.5",
      "VEC[0]=1 -2",
      "VEC[1]=unknown",
      "VEC[2]=",
      "bias[0]=1",
    ],
  }),
)("%s gives these attributes and no others", (family, expected) => {
  expect(attributes(family)).toEqual(expected.toSorted());
});

it("obeys its switches", () => {
  expect(attributes("WS", { shapeWithWord: false })).toEqual(["WS[0]=runs=Aa", "WS[0]=shape=Aaaa"]);
  expect(attributes("NG", { stem: false })).toContain("NG[1]=today");
  expect(attributes("PS", { equalWindows: true })).toEqual(
    expect.arrayContaining(["PS[-2]=suffix=een", "PS[1]=prefix=tod", "PS[2]="]),
  );
});

it("has an example for every pattern", () => {
  const examples =
    'Dr McCoy a A CT MRI xray IV ñ 7 07 123 2014 43194 20140309 123456789 2.5 3/4/2015 3/4/15 2014-03-09 9:05 . , : - / ( " % T2 5mm x-ray e.g.';
  expect(new Set(examples.split(" ").flatMap(patternsOf))).toEqual(new Set(Object.keys(PATTERNS)));
  expect(patternsOf("3/4/2015")).toEqual(["digitGroups", "dateYearLast"]);
});

it("reads lists of families", () => {
  expect(parseFamilies("m4+bc, NG")).toEqual(["NG", "PS", "WE", "WS", "BC"]);
  expect(parseFamilies("M10")).toEqual(M10);
  expect(M10).toHaveLength(10);
  expect(() => parseFamilies("NG,POS")).toThrow(/"POS" is not a feature family. Use M4/);
});
