import { range } from "../src/lib/core/collections.ts";
import { sum } from "../src/lib/core/math.ts";
import { Random } from "../src/lib/core/random.ts";
import { percent } from "../src/lib/core/wording.ts";
import { groupShuffleSplit, splitUnits } from "../src/lib/corpus/splits.ts";
import { chooseThreshold } from "../src/lib/pipeline/choose-threshold.ts";
import { openModel } from "../src/lib/pipeline/model.ts";
import { joined } from "../src/lib/pipeline/tag.ts";
import { tokenScores } from "../src/lib/pipeline/token-scores.ts";
import { planTraining, train } from "../src/lib/pipeline/train.ts";
import { type LeakReport, measureLeaks } from "../src/lib/redaction/report.ts";
import { cpuSeconds } from "./clock.ts";
import { documentsAt } from "./corpora.ts";

const HALVINGS = 20;
const TARGET = { recall: 0.98, halvings: 18 };

/** Sets a threshold on random halves of MEDDOCAN's development set, and measures it on the others. */
export async function benchRecall(): Promise<boolean> {
  const [documents, dev] = await Promise.all(["@meddocan/train", "@meddocan/dev"].map(documentsAt));
  const started = cpuSeconds();
  let fitted = 0;
  const { model } = await train(await planTraining({ documents, unlabelled: [] }, {}), {
    resources: {},
    onProgress({ status }) {
      if (status?.includes("threshold")) fitted ||= cpuSeconds();
    },
  });
  console.log(
    `Training took ${(fitted - started).toFixed(1)} s, and its threshold ${(cpuSeconds() - fitted).toFixed(1)} s.`,
  );

  const scored = await (await openModel(model, {})).tagger.tag(dev, { threshold: 0 });
  const pick = <T>(items: readonly T[], part: number[]): T[] => part.map((i) => items[i]);
  const leaksAt = (threshold: number, part: number[]): LeakReport => {
    const found = part.map((i) =>
      joined(
        dev[i].text,
        scored[i].filter(({ by, score = 0 }) => !by || score >= threshold),
      ),
    );
    return measureLeaks(pick(dev, part), found);
  };
  console.table(
    [1, model.card.threshold].map((threshold) => {
      const { tokenRecall, precision, leakingDocuments } = leaksAt(threshold, range(dev.length));
      return {
        "none, or stored": threshold,
        recall: percent(tokenRecall, 2),
        precision: percent(precision),
        leakingDocuments,
      };
    }),
  );

  const halvings = range(HALVINGS).map((seed) => {
    const [setting, measuring] = groupShuffleSplit(splitUnits(dev, true), [1, 1], new Random(seed, "halving"));
    return { scores: tokenScores(pick(dev, setting), pick(scored, setting)), measuring };
  });
  const rows = [TARGET.recall, 0.99].map((wanted) => {
    const chosen = halvings.map(({ scores }) => chooseThreshold(scores, wanted));
    const leaks = halvings.map(({ measuring }, i) => leaksAt(chosen[i].threshold, measuring));
    const recalls = leaks.map(({ tokenRecall }) => tokenRecall ?? 0);
    return {
      wanted,
      [`reached, of ${HALVINGS}`]: recalls.filter((recall) => recall >= wanted).length,
      "said to be not shown": chosen.filter(({ target }) => target.shortfall).length,
      "lowest recall": percent(Math.min(...recalls), 2),
      "mean recall": percent(sum(recalls) / HALVINGS, 2),
      "mean precision": percent(sum(leaks.map(({ precision }) => precision ?? 0)) / HALVINGS),
      "other words lost": percent(sum(chosen.map(({ target }) => target.wordsLost)) / HALVINGS),
    };
  });
  console.table(rows);
  return Number(rows[0][`reached, of ${HALVINGS}`]) >= TARGET.halvings;
}
