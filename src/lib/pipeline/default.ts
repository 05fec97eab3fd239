// The default de-identifier, and unions of models.
import { distinct } from "../core/collections.ts";
import type { SourceFile } from "../corpus/source.ts";
import { ModelFolder } from "../models/folder.ts";
import type { Tagger, WordKnowledge } from "../models/tagger.ts";
import { combine } from "../models/union/combine.ts";
import { unionFiles } from "../models/union/file.ts";
import { forNotes } from "../models/union/general.ts";
import { union } from "../models/union/kind.ts";
import { BLANK_CARD, CARD_FILE, type ModelCard } from "./card.ts";
import { type OpenModel, readModel, type StoredModel } from "./model.ts";
import { labelsFound, tag } from "./tag.ts";

/** From the two model files that the set-up makes. It has the CRF's card, and so its threshold. */
export async function defaultModel(files: Record<"rules" | "crf", SourceFile>): Promise<StoredModel> {
  const [rules, crf] = [await readModel([files.rules]), await readModel([files.crf])];
  for (const { folder } of [rules, crf]) folder.files.delete(CARD_FILE);
  const folder = new ModelFolder(unionFiles({ rules: rules.folder, crf: crf.folder, taught: [] }));
  return { kind: union, folder, card: crf.card };
}

export interface Member {
  name: string;
  model: OpenModel;
  /** Applied whatever the union is asked for. */
  threshold?: number;
}

/** One model that finds all that any of them does, each under its own label map. */
export function unionOf(members: readonly Member[]): OpenModel {
  const all = <T>(field: (card: ModelCard) => T[]): T[] => distinct(members.flatMap(({ model }) => field(model.card)));
  const card = {
    ...BLANK_CARD,
    kinds: all(({ kinds }) => kinds),
    trainedOn: all(({ trainedOn }) => trainedOn),
    tunedOn: all(({ tunedOn }) => tunedOn),
    listsAllTexts: members.every(({ model }) => model.card.listsAllTexts),
  };
  const takesThreshold = members.some(({ model, threshold }) => model.kind.takesThreshold && threshold === undefined);
  return {
    kind: { ...union, title: "Union of models", takesThreshold },
    folder: members[0].model.folder,
    card,
    tagger: combine(members.map((member) => ({ name: member.name, tagger: memberTagger(member) }))),
    members,
  };
}

function memberTagger({ model, threshold: own }: Member): Tagger {
  const { tagger, kind } = model;
  return {
    labels: labelsFound(model),
    words: tagger.words,
    get runsOn() {
      return tagger.runsOn;
    },
    tag: (documents, { signal, onProgress, scores, threshold } = {}) =>
      tag(model, documents, { signal, onProgress, scores, threshold: kind.takesThreshold ? (own ?? threshold) : 1 }),
    close: () => tagger.close(),
  };
}

/** The thorough level: a model with a pretrained transformer beside it. Its card and its threshold stay as they are. */
export function withTransformer(model: OpenModel, transformer: OpenModel, words: WordKnowledge): OpenModel {
  const tagger = combine([
    { name: model.kind.id, tagger: model.tagger },
    { name: "transformer", tagger: forNotes(transformer.tagger, words) },
  ]);
  const own = model.members ?? [{ name: model.kind.id, model }];
  return { ...model, tagger, members: [...own, { name: "transformer", model: transformer }] };
}
