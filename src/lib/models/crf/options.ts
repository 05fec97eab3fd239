import { quantity, several, toggle } from "../../core/parameters.ts";
import { FAMILIES, M4, M10, OFFERED_FAMILIES } from "../../features/families.ts";
import { DEFAULT_FEATURE_OPTIONS } from "../../features/family.ts";
import { CRF_DEFAULTS } from "./fit.ts";

export const PENALTY_PARAMETERS = {
  c2: quantity(
    {
      label: "L2 penalty",
      help: "the coefficient of the squared weights; more shrinks them all, so that less is learned by heart",
    },
    { min: 0, max: 1e6 },
    CRF_DEFAULTS.c2,
  ),
  c1: quantity(
    { label: "L1 penalty", help: "the coefficient of the absolute weights; above 0 the least useful become zero" },
    { min: 0, max: 1e6 },
    CRF_DEFAULTS.c1,
  ),
};

export const FEATURE_PARAMETERS = {
  stem: toggle(
    { label: "Stem words", help: "stem words by English rules in n-grams (NG) and word shape (WS)" },
    DEFAULT_FEATURE_OPTIONS.stem,
  ),
  shapeWithWord: toggle(
    { label: "Word with its shape", help: "word shape (WS) carries the word itself beside its shape, as in CLAMP" },
    DEFAULT_FEATURE_OPTIONS.shapeWithWord,
  ),
  equalWindows: toggle(
    {
      label: "Equal windows",
      help: "every family sees two tokens to each side, as n-grams (NG) and word embedding (WE) do",
    },
    DEFAULT_FEATURE_OPTIONS.equalWindows,
  ),
};

export const FEATURES = several(
  { label: "Features", help: "a CRF's feature families, such as NG,PS,WS, or M4 or M10", shorthands: { M4, M10 } },
  Object.fromEntries(OFFERED_FAMILIES.map((code) => [code, `${FAMILIES[code].name} (${code})`])),
  M4,
);

export const CRF_PARAMETERS = { features: FEATURES, ...FEATURE_PARAMETERS, ...PENALTY_PARAMETERS };
