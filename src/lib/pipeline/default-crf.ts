// The recipe of the default de-identifier's CRF. Its numbers were chosen with bench/deid/errors.ts.
import { VOCABULARY, WORD_GROUPS } from "../../../synthetic-data/notes/groups.ts";
import { clinicalNotes } from "../../../synthetic-data/notes/index.ts";
import type { Document } from "../corpus/corpus.ts";
import { featureSet } from "../features/families.ts";
import { keyOf, type PackedLexicon } from "../features/lexicons/word-classes.ts";
import type { WordTypes } from "../features/lexicons/word-types.ts";
import { crfToFile } from "../models/crf/file.ts";
import { crf } from "../models/crf/kind.ts";
import { trainCrf } from "../models/crf/model.ts";
import { pruned } from "../models/crf/prune.ts";
import { modelFiles } from "../models/file.ts";
import { ModelFolder } from "../models/folder.ts";
import { BLANK_CARD, digestOf, withTraining } from "./card.ts";
import type { StoredModel } from "./model.ts";

const NOTES = { seed: 1, count: 4000 };
/** In the same time, more notes do more good than more iterations. */
const SETTINGS = { c2: 0.1, maxIterations: 25 };
/** From this many uses in the notes, a word is known by itself. Rarer ones teach the weights of their classes. */
const KEYWORD_USES = 16;
const LEAST_WEIGHT = 0.15;
/** Under this, the words that are lost grow far faster than recall. */
const THRESHOLD = 0.25;

function wordTypesOf(notes: readonly Document[], lexicon: PackedLexicon): WordTypes {
  const uses = new Map<string, number>();
  for (const { text } of notes) {
    for (const word of text.toLowerCase().match(/\p{L}+/gu) ?? []) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const frequent = [...uses].flatMap(([word, count]) => (count >= KEYWORD_USES ? word : []));
  const groups = new Map([...frequent, ...VOCABULARY].map((word) => [keyOf(word), ""]));
  for (const [group, words] of WORD_GROUPS) {
    for (const word of words) if (!word.includes(" ")) groups.set(keyOf(word), group);
  }
  return { ...lexicon, keywords: [...groups.keys()], groups: [...groups.values()] };
}

/** The same bytes every time. It carries the lexicon, so it opens and can be refined without the rules. */
export function trainDefaultCrf(lexicon: PackedLexicon, generated = NOTES): StoredModel {
  const notes = clinicalNotes(lexicon, generated);
  const { model } = trainCrf(notes, featureSet(["WT"]), { types: wordTypesOf(notes, lexicon) }, { settings: SETTINGS });
  const card = { ...BLANK_CARD, threshold: THRESHOLD, trainedOn: notes.map(digestOf).sort(), listsAllTexts: true };
  const folder = new ModelFolder(modelFiles(crfToFile(pruned(model, LEAST_WEIGHT))));
  const settings = { seed: generated.seed, features: model.features.families.join(), ...SETTINGS };
  return { kind: crf, folder, card: withTraining(card, settings) };
}
