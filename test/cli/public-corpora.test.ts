import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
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

  it.each([
    ["meddocan/train/brat", "meddocan/dev/brat", 0.954],
    ["ncbi-disease/conll/train.tsv", "ncbi-disease/conll/test.tsv", 0.805],
  ])("trains M4 on %s and gets the documented score on %s", async (train, test, f1) => {
    await spanbook(folder, "train", corpusPath(train), "--features", "M4", "--out", "m");
    writeFiles(folder, { "predicted.jsonl": (await spanbook(folder, "tag", corpusPath(test), "--model", "m")).stdout });
    expect((await score(test, "predicted.jsonl")).f1).toBeCloseTo(f1, 3);
  });
});
