import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openModel } from "../../src/lib/pipeline/model.ts";
import { fitModel, planTraining } from "../../src/lib/pipeline/train.ts";
import { microScores } from "../../src/lib/scoring/counts.ts";
import { loadPaths } from "../../src/platform/node/corpora.ts";
import { scratchFolder, spanbook } from "../support/cli.ts";
import { corpusPath, describeWithCorpora } from "../support/shared.ts";

const folder = scratchFolder();

async function score(gold, predicted, ...more) {
  const { stdout } = await spanbook(
    folder,
    "score",
    "--gold",
    corpusPath(gold),
    "--predicted",
    predicted,
    ...more,
    "--json",
  );
  return JSON.parse(stdout).strict.micro;
}

describeWithCorpora("the command line on public corpora", () => {
  it("gives the published scores of the BC5CDR evaluation kit", async () => {
    const predicted = corpusPath("scorer-bc5cdr/CDR_sample.test.DNER.PubTator");
    const micro = await score("scorer-bc5cdr/CDR_sample.gold.PubTator", predicted, "--map", "Chemical=");
    expect(micro).toMatchObject({ tp: 303, fp: 105, fn: 121 });
    expect(micro.f1).toBeCloseTo(0.72837, 5);
  });

  it.each([
    ["Subtask1", []],
    ["Subtask2Strict", ["--map", "*=PHI"]],
  ])("gives the published scores of MEDDOCAN's %s", async (task, flags) => {
    const published = readFileSync(corpusPath("scorer-meddocan/scores.txt"), "utf8");
    const micro = await score("scorer-meddocan/gold", corpusPath("scorer-meddocan/system-subtask1"), ...flags);
    for (const metric of ["Precision", "Recall", "F1"]) {
      expect(micro[metric.toLowerCase()]).toBeCloseTo(Number(published.match(`${task}_${metric} : (.*)`)[1]), 12);
    }
  });

  // The threshold for redaction takes a second fit, and has no bearing on these scores.
  it.each([
    ["@meddocan/train", "@meddocan/dev", 0.954],
    [corpusPath("ncbi-disease/conll/train.tsv"), corpusPath("ncbi-disease/conll/test.tsv"), 0.805],
  ])("gets the documented score with the default settings (%#)", async (train, test, f1) => {
    const context = { resources: {}, onProgress() {} };
    const plan = await planTraining(await loadPaths([train]), {});
    const { model } = await fitModel(plan, await plan.trainer.prepare(plan.request, context), plan.request, context);
    const { documents } = await loadPaths([test]);
    const spans = await (await openModel(model, {})).tagger.tag(documents);
    expect(
      microScores(
        documents.map((each) => each.spans),
        spans,
      ).f1,
    ).toBeCloseTo(f1, 3);
  });
});
