import type { Cancer } from "./cancer.ts";
import type { Encounter } from "./cohort.ts";
import type { WeightedTemplate } from "./habits.ts";
import { labelled, type Mentions } from "./labels.ts";
import { receptorMentions } from "./receptors.ts";
import { clinicalStageOf, finalStageOf, type TumourStage } from "./staging.ts";
import { HISTOLOGY_FORMS } from "./text/histologies.ts";
import { regionOf, type Size, type Tumour } from "./tumour.ts";

// The ways to write each labelled fact, as [template, weight at A, weight at B].

export function mentionsOf({ cancer, type, day }: Encounter): Mentions {
  const { tumour } = cancer;
  return {
    ...sideMentions(tumour, type === "note"),
    ...siteMentions(tumour),
    ...sizeMentions(tumour),
    ...gradeMentions(tumour),
    ...stageMentions(cancer, day >= cancer.dates.surgery),
    ...histologyMentions(tumour),
    ...receptorMentions(tumour),
  };
}

function sideMentions({ side }: Tumour, abbreviates: boolean): Mentions {
  const initial = side[0].toUpperCase();
  return {
    side: labelled(
      "cancer_laterality",
      [side, 1, 92],
      [initial, 0, abbreviates ? 5 : 0],
      [`${initial}t`, 0, abbreviates ? 3 : 0],
    ),
    /** The side and a space, where it goes without saying. */
    again: [
      ["{side} ", 1, 3],
      ["", 9, 7],
    ],
    sideWord: labelled("cancer_laterality", [side, 1, 1]),
    bilateral: labelled("cancer_laterality", ["bilateral", 1, 1]),
    sided: labelled("cancer_laterality", [side, 4, 3], [`${side}-sided`, 1, 1]),
  };
}

function siteMentions(tumour: Tumour): Mentions {
  const { clock, distance } = tumour;
  const region = regionOf(tumour);
  const isQuadrant = region.includes(" ");
  const area = isQuadrant ? `${region} quadrant` : `${region} aspect`;
  const short = isQuadrant ? `${region.replace(/(\w)\w+ ?/g, "$1").toUpperCase()}Q` : area;
  const digital = `${Math.floor(clock)}:${clock % 1 ? "30" : "00"}`;
  const spoken = clock % 1 ? digital : `${clock} o'clock`;
  const depth = `${distance < 4 ? "anterior" : distance < 8 ? "middle" : "posterior"} depth`;
  return {
    /** Follows a comma or a colon. */
    site: labelled(
      "tumor_site",
      [area, 12, 3],
      [short, 1, 3],
      [spoken, 5, 8],
      [digital, 10, 1],
      [`${digital}, ${distance} cm from the nipple`, 26, 3],
      [`${digital} ${distance} cm FN`, 16, 0],
      [`${spoken}, ${distance} cm from nipple`, 3, 30],
      [`${spoken}, ${depth}`, 1, 20],
      [`${area}, ${spoken}`, 3, 14],
    ),
    /** Follows "in the". */
    area: labelled(
      "tumor_site",
      [area, 20, 5],
      [`${digital} position`, 18, 1],
      [`${spoken} position`, 7, 10],
      [`${area} at ${digital}`, 16, 2],
      [`${digital} position, ${distance} cm from the nipple`, 16, 1],
      [`${spoken} region at ${depth}`, 0, 18],
      [`${area} at ${spoken}`, 2, 16],
      [`${area} at ${depth}`, 2, 12],
    ),
  };
}

function sizeForms(size: Size, whole: number): WeightedTemplate[] {
  const cm = size.map((mm) => (mm / 10).toFixed(1));
  return labelled(
    "tumor_size",
    [`${cm[0]} cm`, 38, 14],
    [`${size[0]} mm`, 8, 26],
    [`${cm[0]}cm`, 3, 0],
    [`${cm[0]}-cm`, 0, whole ? 0 : 6],
    [`${cm.join(" x ")} cm`, 38 * whole, 22 * whole],
    [`${size.join(" x ")} mm`, 6 * whole, 26 * whole],
    [`${cm[0]} x ${cm[1]} cm`, 10 * whole, 8 * whole],
    [`${cm.join("x")}cm`, 3 * whole, 0],
    [`${cm.join(" by ")} cm`, 0, 12 * whole],
  );
}

function sizeMentions({ sizes }: Tumour): Mentions {
  const felt = Math.max(1, Math.round(sizes.mri[0] / 5) / 2);
  const inCore = Math.min(14, Math.round(sizes.ultrasound[1] * 0.8));
  const scalar = (size: Size): WeightedTemplate[] => sizeForms(size, 0).slice(0, 3);
  return {
    size: sizeForms(sizes.pathology, 0),
    greatest: scalar(sizes.pathology),
    dimensions: sizeForms(sizes.pathology, 6),
    mammogramSize: sizeForms(sizes.mammogram, 1.5),
    ultrasoundSize: sizeForms(sizes.ultrasound, 2.5),
    mriSize: sizeForms(sizes.mri, 2.5),
    coreSize: scalar([inCore, 0, 0]),
    feltSize: labelled("tumor_size", [`${felt} cm`, 2, 1], [`${felt} x ${felt} cm`, 1, 2]),
  };
}

function gradeMentions({ grade, histology }: Tumour): Mentions {
  const [roman, level, differentiation] = [
    ["I", "low", "well"],
    ["II", "intermediate", "moderately"],
    ["III", "high", "poorly"],
  ][grade - 1];
  const numbered = labelled(
    "cancer_grade",
    [`grade ${grade}`, 70, 42],
    [`grade ${roman}`, 14, 22],
    [`grade ${grade} of 3`, 10, 0],
    [`grade ${roman} (of III)`, 0, 14],
    [`grade ${roman}/III`, 0, 6],
  );
  const nuclear = labelled("cancer_grade", [`${level} grade`, 20, 10], [`${level} nuclear grade`, 0, 6]);
  const worded = labelled("cancer_grade", [`${differentiation} differentiated`, 10, 8], [`G${grade}`, 0, 3]);
  return {
    numberedGrade: numbered,
    /** Follows "grade:". */
    listedGrade: [...numbered, ...labelled("cancer_grade", [`${grade}`, 0, 90])],
    nuclearGrade: nuclear,
    grade: histology === "dcis" ? [...nuclear, [numbered[0][0], 8, 6]] : [...numbered.slice(0, 2), ...worded],
  };
}

function stageMentions(cancer: Cancer, pastSurgery: boolean): Mentions {
  const [final, clinical] = [finalStageOf(cancer), clinicalStageOf(cancer)];
  const operated = pastSurgery && cancer.treatment.surgery !== null;
  const p = cancer.treatment.neoadjuvant ? "yp" : "p";
  const group = ({ group }: TumourStage): WeightedTemplate[] =>
    labelled(
      "cancer_stage",
      [`stage ${group}`, 86, 76],
      [`stage ${group.replace(/[ABC]/, "")}`, 14, 14],
      [`stage ${group.replace(/I+/, (ones) => `${ones.length}`)}`, 0, 8],
    );
  const tnm = (prefix: string, { t, n, m }: TumourStage): WeightedTemplate[] =>
    labelled(
      "cancer_stage",
      [`${prefix}${t} ${n}${m === "M1" ? " M1" : ""}`, 80, 60],
      [`${prefix === "yp" ? prefix : ""}${t} ${n} ${m}`, 0, 20],
      [`${prefix}${t}${n}${m === "M1" ? m : ""}`, 0, 14],
    );
  return {
    /** As it is known on the day. */
    stage: [[operated ? "[pathologic |]{finalStage}" : "[clinical |]{clinicalStage}", 1, 1]],
    tnm: [[operated ? "{finalTnm}" : "{clinicalTnm}", 1, 1]],
    finalStage: group(final),
    clinicalStage: group(clinical),
    finalTnm: tnm(p, final),
    clinicalTnm: tnm("c", clinical),
    pT: labelled("cancer_stage", [p + final.t, 1, 1]),
    pN: labelled("cancer_stage", [p + final.n, 1, 1]),
    cM: labelled("cancer_stage", [`c${final.m}`, 1, 1], [final.m, 0, 1]),
    stageFour: labelled("cancer_stage", ["stage IV", 1, 1]),
  };
}

function histologyMentions({ histology, patterns }: Tumour): Mentions {
  const pattern = patterns.join(" and ");
  const plural = patterns.length > 1 ? "s" : "";
  const dcis = labelled("histological_type", ...HISTOLOGY_FORMS.dcis);
  const patterned = labelled(
    "histological_type",
    [`ductal carcinoma in situ, ${pattern} type${plural}`, 10, 8],
    [`DCIS, ${pattern} type${plural}`, 6, 0],
    [`${pattern} DCIS`, 3, 2],
    [`ductal carcinoma in situ with ${pattern} pattern${plural}`, 0, 4],
  );
  const named = labelled("histological_type", ...HISTOLOGY_FORMS[histology]);
  const invasive = labelled("histological_type", ["invasive carcinoma", 9, 6], ["infiltrating carcinoma", 0, 1]);
  return {
    histology: named,
    /** Follows "type:". */
    listedType: ["ductal", "lobular", "mucinous", "tubular"].includes(histology)
      ? [...named, ...labelled("histological_type", [histology, 20, 30], [`invasive ${histology}`, 10, 10])]
      : named,
    /** In a pathologist's diagnosis, which is not abbreviated. */
    diagnosis: named.filter(([template]) => template.includes("carcinoma")),
    carcinoma: histology === "dcis" ? dcis : invasive,
    invasive,
    dcis,
    patternedDcis: [...patterned, [dcis[0][0], 8, 8]],
    lcis: labelled("histological_type", ["lobular carcinoma in situ", 3, 3], ["LCIS", 2, 1]),
  };
}
