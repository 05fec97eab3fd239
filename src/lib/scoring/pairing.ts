import { groupBy } from "../core/collections.ts";
import { InputError, isInputError, type Warning } from "../core/errors.ts";
import { counted } from "../core/wording.ts";
import type { Document } from "../corpus/corpus.ts";
import { withoutTxt } from "../corpus/paths.ts";
import { excerpt } from "../corpus/warnings.ts";
import { distinctSpans } from "../text/entities.ts";
import type { Extent, Span } from "../text/spans.ts";

/** The predicted spans for each gold document. Documents pair by id, or by order where a side has no ids. */
export function pairPredictions(
  gold: readonly Document[],
  predicted: readonly Document[],
): { spans: Span[][]; warnings: Warning[] } {
  const byId = new Map(predicted.map((document) => [document.id, document]));
  // A system often names a document after its file, as "n1.txt".
  const byName = groupBy(predicted, ({ id }) => withoutTxt(id));
  const goldIds = new Set(gold.map(({ id }) => id));
  const named = (id: string): Document | undefined =>
    byId.get(id) ?? byName.get(withoutTxt(id))?.find((document) => !goldIds.has(document.id));
  const byOrder = [gold, predicted].some((side) => side.some(({ anonymous }) => anonymous));
  if (byOrder && gold.length !== predicted.length) {
    throw new InputError(
      `There are ${counted(gold.length, "gold document")} and ${counted(predicted.length, "predicted one")}, and no ids to pair them by.`,
      "Give both the same documents in the same order.",
    );
  }
  const partners = gold.map(({ id }, position) => (byOrder ? predicted[position] : named(id)));
  if (gold.length && !partners.some(Boolean)) {
    throw new InputError(
      `No predicted document has the id of a gold one (such as ${excerpt(gold[0].id)}).`,
      "Give the predictions the same ids or file names as the gold documents.",
    );
  }
  const differing: Document[] = [];
  const spans = gold.map((document, position) => {
    const partner = partners[position];
    if (!partner || partner.text === document.text) return partner?.spans ?? [];
    const moved = realigned(partner, document.text);
    if (moved) return moved;
    if (byOrder) {
      throw new InputError(
        `Document ${position + 1} has other text in the predictions than in the gold.`,
        "Give both the same documents in the same order.",
      );
    }
    differing.push(document);
    return partner.spans;
  });
  const paired = new Set(partners);
  const unpredicted = gold.filter((_, i) => !partners[i]);
  const surplus = predicted.filter((each) => !paired.has(each));
  const warnings = [
    ...warningOf("no-prediction", unpredicted, "no predictions, so every entity counts as missed"),
    ...warningOf("no-gold", surplus, "predictions but no gold, and left out"),
    ...warningOf("text-differs", differing, "other text in the predictions, so that offsets may not be comparable"),
  ];
  return { spans: spans.map(distinctSpans), warnings };
}

/** Says whose output a fault lies in. */
export function aboutSystem<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isInputError(error) ? new InputError(`The output of ${name} cannot be scored.`, error.message) : error;
  }
}

function warningOf(code: string, documents: readonly Document[], wording: string): Warning[] {
  if (documents.length === 0) return [];
  const some = `${counted(documents.length, "document")} (first: ${excerpt(documents[0].id)})`;
  return [{ code, message: `${some} with ${wording}.` }];
}

/** A document's spans in `text`, if that differs from its own in white space alone. */
function realigned(document: Document, text: string): Span[] | undefined {
  if (document.text.replace(/\s/g, "") !== text.replace(/\s/g, "")) return undefined;
  const places = (of: string): number[] => Array.from(of.matchAll(/\S/g), ({ index }) => index);
  const targets = places(text);
  const moved = new Map(places(document.text).map((place, i) => [place, targets[i]]));
  const move = ({ start, end }: Extent): Extent => ({
    start: moved.get(start) ?? start,
    end: (moved.get(end - 1) ?? end - 1) + 1,
  });
  return document.spans.map((span) => ({ ...span, ...move(span), fragments: span.fragments?.map(move) }));
}
