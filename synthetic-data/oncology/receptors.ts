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
  PR: receptor(["PR", 98, 92], ["PgR", 2, 8]),
  estrogen: receptor(
    ["estrogen receptor", 66, 42],
    ["ER", 26, 56],
    ["estrogen receptors", 4, 0],
    ["estrogen receptor (ER)", 6, 0],
    ["estrogen-receptor", 0, 4],
  ),
  progesterone: receptor(
    ["progesterone receptor", 66, 42],
    ["PR", 26, 56],
    ["progesterone receptors", 4, 0],
    ["progesterone receptor (PR)", 4, 0],
    ["progesterone receptor (PgR)", 2, 0],
    ["progesterone-receptor", 0, 4],
  ),
  HER2: receptor(
    ["HER2", 72, 74],
    ["HER-2", 10, 12],
    ["HER2/neu", 8, 10],
    ["HER-2/neu", 5, 6],
    ["Her 2", 3, 0],
    ["Her2neu", 1.5, 0],
    ["HER-2 neu", 1.5, 0],
    ["HER2 (ERBB2)", 1.5, 0],
    ["c-erbB-2", 0.8, 0],
    ["human epidermal growth factor receptor 2", 0.8, 0],
    ["HER2-neu", 0, 3],
  ),
  hormone: receptor(["hormone receptor", 8, 8], ["HR", 1, 2], ["hormone-receptor", 1, 0]),
};

function status(...forms: WeightedTemplate[]): WeightedTemplate[] {
  return labelled("hormone_receptor_status", ...forms);
}

function statusMentions({ er, pr, her2 }: Tumour): Mentions {
  const word = (positive: boolean): WeightedTemplate[] =>
    positive ? status(["positive", 96, 94], ["pos", 3, 0]) : status(["negative", 95, 94], ["neg", 3, 0]);
  const stain = (percent: number): WeightedTemplate[] =>
    percent
      ? status(
          ["positive", 85, 80],
          [percent < 70 ? "moderately positive" : "strongly positive", 15, 10],
          ["reactive", 0, 4],
        )
      : status(["negative", 90, 85], ["not expressed", 10, 0], ["nonreactive", 0, 15]);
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
    equivocal: status(["equivocal", 1, 1]),
    amplified: her2
      ? status(["amplified", 1, 1])
      : status(["not amplified", 6, 4], ["non-amplified", 1, 0], ["nonamplified", 0, 2]),
    tripleNegative: status(["triple negative", 3, 2], ["triple-negative", 1, 1]),
  };
}

/** All the receptor results in one phrase. HER2 is not tested in carcinoma in situ. */
function profileForms({ histology, er, pr, her2Score }: Tumour): WeightedTemplate[] {
  const her2 = (phrase: string): string => (histology === "dcis" ? "" : phrase);
  const score = her2Score === 2 ? "2+ ({amplified})" : "{her2Score}";
  const both = er > 0 === pr > 0 ? "{ER}/{PR} {erStatus}" : "{ER} {erStatus}, {PR} {prStatus}";
  return [
    [`{ER} {erStatus}, {PR} {prStatus}${her2(", {HER2} {her2Status}")}`, 14, 10],
    [`{estrogen} {erStain}, {progesterone} {prStain}${her2(" and {HER2} {her2Status}")}`, 8, 10],
    [`{ER}{erSign}/{PR}{prSign}${her2("/{HER2}{her2Sign}")}`, 7, 7],
    [`${both}${her2(", {HER2} {her2Status}")}`, 22, 15],
    [`{ER} {erPercent}, {PR} {prPercent}${her2(`, {HER2} ${score}`)}`, 48, 60],
  ];
}
