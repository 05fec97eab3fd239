// A token classifier that was trained on news, made fit for notes.
import { InputError } from "../../core/errors.ts";
import type { PredictedSpan, Tagger, WordKnowledge } from "../tagger.ts";
import { NAME_TAGGER } from "../transformer/catalogue.ts";
import { vetoed } from "./veto.ts";

const LABELS: Record<string, string | undefined> = { PER: "NAME", LOC: "LOCATION", ORG: "FACILITY" };
/** Another model's threshold may be far lower, and below this one the classifier suspects little but ordinary words. */
const LOWEST_THRESHOLD = 0.3;

/**
 * A cased model finds names by their capitals. In a line that is all in one case, ordinary words are put in small
 * letters and the others capitalised. The length stays the same, and so do the offsets.
 */
export function recased(text: string, { isOrdinary }: Pick<WordKnowledge, "isOrdinary">): string {
  return text.replace(/.+/g, (line) => {
    const isUncased = !/\p{Lu}\p{Ll}/u.test(line);
    return line.replace(isUncased ? /\p{L}{2,}/gu : /(?<!\p{L})\p{Lu}{4,}(?!\p{L})/gu, (word) => {
      const small = word.toLowerCase();
      const changed = isOrdinary(word) ? small : word[0].toUpperCase() + small.slice(1);
      return changed.length === word.length ? changed : word;
    });
  });
}

/** Gives our labels, for what passes the veto. */
export function forNotes(tagger: Tagger, words: WordKnowledge): Tagger {
  if (!tagger.labels.some((label) => LABELS[label])) {
    const fault = "This transformer finds no people, places or organisations: it has no label PER, LOC or ORG.";
    throw new InputError(fault, `Choose ${NAME_TAGGER.id}, or a model like it.`);
  }
  return {
    labels: Object.values(LABELS) as string[],
    get runsOn() {
      return tagger.runsOn;
    },
    async tag(documents, options = {}) {
      const threshold = Math.max(options.threshold ?? 1, LOWEST_THRESHOLD);
      const texts = documents.map(({ text }) => ({ text: recased(text, words) }));
      const found = await tagger.tag(texts, { ...options, threshold });
      return documents.map(({ text }, i) => {
        const spans = found[i].flatMap((span): PredictedSpan[] => {
          const label = LABELS[span.label];
          return label ? [{ ...span, label }] : [];
        });
        return vetoed(text, spans, words.veto, threshold);
      });
    },
    close: () => tagger.close(),
  };
}
