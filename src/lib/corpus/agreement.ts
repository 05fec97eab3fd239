import { InputError } from "../core/errors.ts";
import { cohenKappa } from "../stats/kappa.ts";
import { sentencesOf } from "../text/sentences.ts";
import { encodeTags } from "../text/tags.ts";
import { type Document, labelsOf } from "./corpus.ts";
import { excerpt } from "./warnings.ts";

/**
 * Cohen's kappa over the tokens of the documents that both sets hold, paired by id. A token's category is its label or
 * "outside", with no regard to where an entity begins. Null when no document is shared or neither set marks anything.
 */
export function tokenKappa(first: readonly Document[], second: readonly Document[]): number | null {
  const labels = labelsOf([...first, ...second]);
  const others = new Map(second.map((document) => [document.id, document]));
  const ratings: [number[], number[]] = [[], []];
  for (const document of first) {
    const other = others.get(document.id);
    if (!other) continue;
    if (other.text !== document.text) {
      throw new InputError(
        `Document ${excerpt(document.id)} has a different text in each annotation set.`,
        "Annotate the same text in both, or give the documents different ids.",
      );
    }
    const tokens = sentencesOf(document).flat();
    [document, other].forEach(({ spans }, rater) => {
      for (const tag of encodeTags(tokens, spans, labels)) ratings[rater].push((tag + 1) >> 1);
    });
  }
  return cohenKappa(...ratings);
}
