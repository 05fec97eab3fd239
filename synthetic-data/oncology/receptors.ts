import { mark } from "../markup.ts";
import type { WeightedTemplate } from "./habits.ts";
import { labelled, type Mentions } from "./labels.ts";
import type { Tumour } from "./tumour.ts";

export function receptorMentions(tumour: Tumour): Mentions {
  return { ...RECEPTORS, ...statusMentions(tumour), profile: profileForms(tumour) };
}

function receptor(...forms: WeightedTemplate[]): WeightedTemplate[] {
  return labelled("hormone_receptor_type", ...forms);
}

const RECEPTORS: Mentions = {
  ER: receptor(["ER", 1, 1]),
  PR: receptor(["PR", 98, 96], ["PgR", 2, 4]),
  estrogen: receptor(
    ["estrogen receptor", 66, 42],
    ["ER", 26, 56],
    ["estrogen receptors", 1, 0],
    ["estrogen receptor (ER)", 2, 3],
  ),
  progesterone: receptor(
    ["progesterone receptor", 66, 42],
    ["PR", 26, 56],
    ["progesterone receptors", 1, 0],
    ["progesterone receptor (PR)", 1.5, 3],
    ["progesterone receptor (PgR)", 1, 0],
  ),
  HER2: receptor(
    ["HER2", 84, 68],
    ["HER-2", 5, 12],
    ["HER2/neu", 4, 10],
    ["HER-2/neu", 2, 6],
    ["Her 2", 3, 0],
    ["Her2neu", 1.5, 0],
    ["HER-2 neu", 1.5, 0],
    ["HER2 (ERBB2)", 1.5, 0],
    ["c-erbB-2", 0.8, 0],
    ["human epidermal growth factor receptor 2", 0.8, 0],
    ["HER2-neu", 0, 3],
  ),
  /** Both receptors under one noun. */
  steroid: [
    [
      `${mark("hormone_receptor_type", "estrogen")} and ${mark("hormone_receptor_type", "progesterone receptors")}`,
      1,
      1,
    ],
    ["{ER} and {PR}", 1, 1],
  ],
  hormone: receptor(["hormone receptor", 8, 8], ["HR", 1, 2], ["hormone-receptor", 1, 0]),
};

function status(...forms: WeightedTemplate[]): WeightedTemplate[] {
  return labelled("hormone_receptor_status", ...forms);
}

function statusMentions({ er, pr, her2 }: Tumour): Mentions {
  const word = (positive: boolean): WeightedTemplate[] =>
    positive ? status(["positive", 1, 1]) : status(["negative", 1, 1]);
  const stain = (percent: number): WeightedTemplate[] =>
    percent
      ? status(["positive", 85, 80], [percent < 70 ? "positive" : "strongly positive", 15, 10])
      : status(["negative", 90, 85], ["not expressed", 8, 0], ["nonreactive", 0, 8]);
  const sign = (positive: boolean): WeightedTemplate[] => status([positive ? "+" : "-", 1, 1]);
  return {
    erStatus: word(er > 0),
    prStatus: word(pr > 0),
    her2Status: word(her2),
    erStain: stain(er),
    prStain: stain(pr),
    erSign: sign(er > 0),
    prSign: sign(pr > 0),
    her2Sign: sign(her2),
    low: status(["low", 1, 1]),
    equivocal: status(["equivocal", 1, 1]),
    amplified: her2
      ? status(["amplified", 1, 1])
      : status(["not amplified", 6, 4], ["non-amplified", 1, 0], ["nonamplified", 0, 2]),
    tnbc: status(["TNBC", 1, 1]),
    tripleNegative: status(["triple negative", 3, 2], ["triple-negative", 1, 1]),
  };
}

/** All the receptor results in one phrase. HER2 is not tested in carcinoma in situ. */
function profileForms({ histology, er, pr, her2Score }: Tumour): WeightedTemplate[] {
  const her2 = (phrase: string): string => (histology === "dcis" ? "" : phrase);
  const score = her2Score === 2 ? "2+ ({amplified})" : "{her2Score}";
  const both = er > 0 === pr > 0 ? "{ER}/{PR} {erStatus}" : "{ER} {erStatus}, {PR} {prStatus}";
  const named = er > 0 === pr > 0 ? "{erStatus} for {steroid}" : "{erStatus} for {ER}, {prStatus} for {PR}";
  return [
    [`{ER}-{erStatus}, {PR}-{prStatus}${her2(", {HER2}-{her2Status}")}`, 14, 10],
    [`{estrogen} {erStain} ({erScore}), {progesterone} {prStain} ({prScore})${her2(` and {HER2} ${score}`)}`, 8, 10],
    [`{ER}{erSign}/{PR}{prSign}${her2("/{HER2}{her2Sign}")}`, 5, 18],
    [`${both}${her2(", {HER2} {her2Status}")}`, 12, 10],
    [`${named}${her2(" and {her2Status} for {HER2}")}`, 8, 10],
    [`{ER} {erScore}, {PR} {prScore}${her2(`, {HER2} ${score}`)}`, 50, 40],
  ];
}
