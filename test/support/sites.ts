import { range } from "../../src/lib/core/collections.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { annotated } from "./toy.ts";

/** A site's notes as JSON Lines. Each has one drug, after `cue`. */
export function siteNotes(name, cue, label = "DRUG") {
  const drugs = ["aspirin", "heparin", `${name}mycin`];
  return toJsonLines(
    range(20).map((i) => annotated(`${name}-${i}`, `${name} ${i}: ${cue} [${label} ${drugs[i % 3]}] with water`)),
  );
}
