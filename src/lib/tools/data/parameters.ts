import { choice, SEED, type SettingsOf, toggle } from "../../core/parameters.ts";
import type { LenientRule } from "../../scoring/matching.ts";
import type { Scope } from "../../studies/review/sets.ts";

export const REVIEW_PARAMETERS = {
  scope: choice<Scope>(
    { label: "Score on", help: "which documents of the gold corpus are scored" },
    { auto: "The test split, if any", dev: "The dev split", all: "All documents" },
    "auto",
  ),
  lenient: choice<LenientRule>(
    { label: "Lenient by", help: "when a span with other boundaries counts as found" },
    { overlap: "Overlap", i2b2: "i2b2's rule", "any-overlap": "Any overlap" },
    "overlap",
  ),
  seed: { ...SEED, help: "fixes the resamples, the permuted set and our CRF" },
  ours: toggle(
    { label: "Train our CRF and compare", help: "adds a baseline, trained here on the training data" },
    false,
  ),
};

export type ReviewSettings = SettingsOf<typeof REVIEW_PARAMETERS>;
