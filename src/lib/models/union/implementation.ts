import { distinct } from "../../core/collections.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { Span } from "../../text/spans.ts";
import { crfFromFile } from "../crf/file.ts";
import { CHARACTERS_AT_ONCE, type CrfSetup, trainer as crfTrainer } from "../crf/implementation.ts";
import type { CrfModel } from "../crf/model.ts";
import { crfTagger } from "../crf/tagger.ts";
import { readModelFile } from "../file.ts";
import { ModelFolder } from "../folder.ts";
import type { Trainer } from "../kind.ts";
import { readLexicon } from "../rules/file.ts";
import { rulesTagger } from "../rules/tagger.ts";
import { type Predictor, type Tagger, taggerOf, type WordKnowledge } from "../tagger.ts";
import { readUnion, unionFiles } from "./file.ts";
import { warnOfLanguage } from "./language.ts";
import { mergeFinds } from "./merge.ts";
import { vetoed } from "./veto.ts";

interface UnionModel {
  rules: { folder: ModelFolder; tagger: ReturnType<typeof rulesTagger> };
  crf: CrfModel;
  taught: string[];
}

async function load(folder: ModelFolder): Promise<UnionModel> {
  const { rules, crf, taught } = await readUnion(folder);
  return {
    rules: { folder: rules, tagger: rulesTagger(await readLexicon(rules)) },
    crf: crfFromFile(await readModelFile(crf), folder.path),
    taught,
  };
}

const phraseOf = (text: string, { start, end }: Span): string => text.slice(start, end).toLowerCase();

function predictor({ rules: { tagger: rules }, taught, ...model }: UnionModel): Predictor {
  const crf = crfTagger(model.crf);
  const exempt = new Set(taught);
  // The rules know nothing of a label that refining added.
  const veto: WordKnowledge["veto"] = (text, span) =>
    rules.labels.includes(span.label) && !exempt.has(phraseOf(text, span)) ? rules.words.veto(text, span) : [span];
  return {
    labels: distinct([...rules.labels, ...crf.labels]),
    tag(documents, options = {}) {
      const learned = crf.tag(documents, options);
      return documents.map(({ text }, i) => {
        // One text at a time, so that the veto finds it parsed.
        const [ruled] = rules.tag([{ text }]);
        const own = vetoed(text, learned[i], veto, options.threshold);
        // On a tie a label of the site's own wins, and otherwise that of the rules.
        const isNew = ({ label }: Span): boolean => !rules.labels.includes(label);
        return mergeFinds(text, [
          { name: "crf", spans: own.filter(isNew) },
          { name: "rules", spans: ruled },
          { name: "crf", spans: own.filter((span) => !isNew(span)) },
        ]);
      });
    },
  };
}

export async function tagger(folder: ModelFolder): Promise<Tagger> {
  const model = await load(folder);
  const { words } = model.rules.tagger;
  const inner = taggerOf(predictor(model), CHARACTERS_AT_ONCE);
  return {
    ...inner,
    words,
    tag(documents, options) {
      if (options?.onProgress) warnOfLanguage(documents, words, options.onProgress);
      return inner.tag(documents, options);
    },
  };
}

/** A site that marks "Foley" or "Maple Ward" as an identifier knows better than the veto. */
function taughtBy(documents: readonly Document[], { veto }: WordKnowledge): string[] {
  return documents.flatMap(({ text, spans }) =>
    spans
      .filter((span) => !veto(text, span).some(({ start, end }) => start <= span.start && end >= span.end))
      .map((span) => phraseOf(text, span)),
  );
}

const ofCrf = <T extends { from?: UnionModel }>(given: T): Omit<T, "from"> & { from?: CrfModel } => ({
  ...given,
  from: given.from?.crf,
});

export const trainer: Trainer<UnionModel, CrfSetup> = {
  ...crfTrainer,
  needsDevelopment: (request) => crfTrainer.needsDevelopment(ofCrf(request)),
  cost: (request) => crfTrainer.cost(ofCrf(request)),
  prepare: (request, context) => crfTrainer.prepare(ofCrf(request), context),
  async fit(setup, data, context) {
    const { rules, taught } = data.from as UnionModel;
    const { model: crf, ...fit } = await crfTrainer.fit(setup, ofCrf(data), context);
    const all = distinct([...taught, ...taughtBy(data.train, rules.tagger.words)]).sort();
    return { ...fit, model: { rules, crf, taught: all } };
  },
  save: ({ rules, crf, taught }) =>
    unionFiles({ rules: rules.folder, crf: new ModelFolder(crfTrainer.save(crf)), taught }),
  load: (folder) =>
    load(folder).then((model) => ({
      model,
      labels: distinct([...model.rules.tagger.labels, ...model.crf.weights.labels]),
    })),
  predictor,
};
