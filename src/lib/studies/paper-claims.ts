import { above, below } from "./claims.ts";

/** The largest difference that counts as none. */
export const MARGIN = 0.01;

const LEAD = "Lowest macro F1 of the four, less the highest of the other six";
const GAP = "Micro F1 of the four (M4) less that of all ten (M10), against −0.01";
const GAIN = "Gain in micro F1 from the last doubling, against 0.01";

/** The conclusions of Paul et al. and of Zhou et al., each as a statistic and a threshold. */
export const CLAIMS = {
  P1: above("P1", "N-grams, prefixes and suffixes, word embeddings and word shape are the best four families", LEAD),
  P2: above("P2", "They are the best four in every type of report", LEAD),
  P3: below("P3", "Sections and sentence patterns alone find nothing", "Recall, against 0.01", MARGIN),
  P4: above("P4", "The four together do as well as all ten, in every type of report", GAP, -MARGIN),
  P5: above("P5", "The four do as well as all ten, in one model for all reports", GAP, -MARGIN),
  P6: below("P6", "The score levels off as training reports are added", GAIN, MARGIN),
  Z1: above(
    "Z1",
    "Two sites' entities are more alike than their whole texts",
    "Mean label similarity less that of the whole text",
  ),
  Z2: above("Z2", "Every model does worse at the other site", "Direct micro F1 at the source less that at the target"),
  Z3: above(
    "Z3",
    "The transformer does best at the other site",
    "Its direct F1 at the target less the best of the others",
  ),
  Z4: above("Z4", "Training further at the new site helps", "Refined less direct micro F1 at the target"),
  Z5: above(
    "Z5",
    "A transformer that is trained further is as good as a local one",
    "Refined less local, against −0.01",
    -MARGIN,
  ),
  Z6: above(
    "Z6",
    "The transformer loses least when entities are swapped for unseen ones",
    "The smallest of the others' drops less its own",
  ),
  Z7: above(
    "Z7",
    "The transformer's lead is largest on rare entities",
    "Its lead in recall below an ECR of 0.67, less that above",
  ),
  Z8: below(
    "Z8",
    "Labels that the sites word alike lose least in the move",
    "Pearson's r over the labels, with its Fisher interval",
  ),
};

export type ClaimId = keyof typeof CLAIMS;
