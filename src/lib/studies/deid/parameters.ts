import { choice, SEED, type SettingsOf, several, toggle } from "../../core/parameters.ts";
import { FAMILIES, M4, M10 } from "../../features/families.ts";
import { FEATURE_PARAMETERS, PENALTY_PARAMETERS } from "../../models/crf/options.ts";
import { FIT_TEST_WORDS, PRESET, STRICT_IOB2 } from "../study.ts";

/** The paper's report types, by name. */
export const PAPER_TYPES = {
  IR: "Interventional (IR)",
  MA: "Mammography (MA)",
  MRI: "MRI",
  NM: "Nuclear medicine (NM)",
  US: "Ultrasound (US)",
  CT: "CT",
  XR: "X-ray (XR)",
};

export const DEID_PARAMETERS = {
  preset: PRESET,
  seed: SEED,
  type: choice(
    { label: "Report type", help: "run one report type of the synthetic corpus alone", syntheticOnly: true },
    { all: "All seven", ...PAPER_TYPES },
    "all",
  ),
  folds: choice(
    {
      label: "Split by",
      help: "by patient is harder, as no name is met again in the test; auto is by report as in the paper, but by patient where your corpus names patients",
    },
    { auto: "Automatic", report: "Report", patient: "Patient" },
    "auto",
  ),
  match: choice(
    { label: "Matching", help: "when a predicted span counts as right; the lenient rules forgive edges that are off" },
    {
      strict: "Strict",
      "strict-fragments": "Strict, by fragments",
      overlap: "Lenient: overlap",
      i2b2: "Lenient: i2b2",
      "any-overlap": "Lenient: any overlap",
    },
    "strict",
  ),
  strictIob2: STRICT_IOB2,
  ...PENALTY_PARAMETERS,
  ...FEATURE_PARAMETERS,
  lexiconsPerFold: toggle(
    {
      label: "Lexicons per fold",
      help: "with too little unlabelled text, learn clusters and vectors anew for each fold; off is quicker, but transductive",
    },
    true,
  ),
  fitTestWords: FIT_TEST_WORDS,
  families: several(
    {
      label: "Feature families",
      help: "the feature families of your own experiments: the custom set, its ablation and the matrix of types",
      shorthands: { M4, M10 },
    },
    Object.fromEntries(M10.map((code) => [code, `${FAMILIES[code].name} (${code})`])),
    // Three unlike kinds of clue, and none of the two that make training slow (NG and WE).
    ["BC", "S", "WS"],
  ),
  colours: choice(
    { label: "Colours", help: "the colour scale of heatmaps", display: true },
    { cividis: "Colour-blind safe", paper: "The paper's (red is best)" },
    "cividis",
  ),
};

export type DeidSettings = SettingsOf<typeof DEID_PARAMETERS>;
