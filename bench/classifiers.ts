import { existsSync } from "node:fs";
import { type Document, load, openModel, tag } from "../src/api/index.ts";
import { ModelFolder } from "../src/lib/models/folder.ts";
import { microScores } from "../src/lib/scoring/counts.ts";
import { sentencesOf } from "../src/lib/text/sentences.ts";
import type { Span } from "../src/lib/text/spans.ts";
import { encoderFiles } from "../src/platform/node/hub.ts";
import { cpuSeconds } from "./clock.ts";
import { CORPORA } from "./corpora.ts";
import { pythonWith, runScript } from "./python.ts";

const MODELS = ["dslim/bert-base-NER", "dslim/distilbert-NER"];
const WIKIGOLD = `${CORPORA}/export-conll/wikigold.conll.txt`;
const SENTENCES = 200;

/** Each as a document of its own, so that Python is given the same context as we are. */
function sentencesIn({ id, text, spans }: Document, sentences: ReturnType<typeof sentencesOf>): Document[] {
  return sentences.map((tokens, i) => {
    const [from, to] = [tokens[0].start, tokens[tokens.length - 1].end];
    const shifted = ({ start, end }: { start: number; end: number }): { start: number; end: number } => ({
      start: start - from,
      end: end - from,
    });
    const own = spans
      .filter(({ start, end }) => start >= from && end <= to)
      .map((span) => ({ ...shifted(span), label: span.label }));
    return { id: `${id}-${i}`, text: text.slice(from, to), spans: own };
  });
}

/** Another's classifier against Python's pipeline, and what 8 bits cost it. Returns whether the entities are the same. */
export async function benchClassifiers(only = ""): Promise<boolean> {
  if (!existsSync(WIKIGOLD)) {
    console.log(`Skipping classifiers: ${WIKIGOLD} is not there.`);
    return true;
  }
  const python = pythonWith(["torch", "transformers"]);
  const all = (await load(WIKIGOLD)).documents.flatMap((document) => sentencesIn(document, sentencesOf(document)));
  const sentences = all.filter((own) => sentencesOf(own).length === 1).slice(0, SENTENCES);
  const gold = sentences.map(({ spans }) => spans);
  const rows = [];
  for (const name of MODELS.filter((own) => own.includes(only))) {
    const job = { folder: new ModelFolder(await encoderFiles(name)).path, texts: sentences.map(({ text }) => text) };
    const theirs = runScript<Span[][]>(python, "classifiers.py", [JSON.stringify(job)]);
    for (const quantize of [false, true]) {
      const start = cpuSeconds();
      const model = await openModel(name, { quantize, workers: 1 });
      const opened = cpuSeconds();
      const ours = (await tag(model, sentences)).map(({ spans }) => spans);
      const seconds = { "opening, s": opened - start, "tagging, s": cpuSeconds() - opened };
      const differing = job.texts.filter((_, i) => JSON.stringify(ours[i]) !== JSON.stringify(theirs[i]));
      if (!quantize) for (const text of differing) console.log(`Differs: ${text}`);
      const scores = {
        entities: ours.flat().length,
        F1: microScores(gold, ours).f1,
        "Python's F1": microScores(gold, theirs).f1,
      };
      rows.push({ name, quantize, ...scores, "sentences that differ": differing.length, ...seconds });
    }
  }
  console.table(rows);
  return rows.every((row) => row.quantize || row["sentences that differ"] === 0);
}
