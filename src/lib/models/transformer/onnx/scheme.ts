import { compareText, distinct } from "../../../core/collections.ts";
import { OUTSIDE } from "../../../text/tags.ts";

/** How another model's classes become our BIO tags. */
interface TagScheme {
  labels: string[];
  toBio(classes: ArrayLike<number>, joined: (token: number) => boolean): Int32Array;
}

interface TagClass {
  label: string;
  opens: boolean;
  closes: boolean;
}

const NO_ENTITY = /^(?:[Oo0X]|PAD|\[(?:PAD|CLS|SEP)\]|<pad>)$/;
/** B-PER and PER-B. */
const FORMS = [/^(?<position>[BIMELSUW])(?:[-_:](?<label>.+))?$/is, /^(?<label>.+)[-_:](?<position>[BIMELSUW])$/is];
/** The label of a model whose classes are just B, I and O. */
const UNNAMED = "ENTITY";

/** Reads BIO, IO, BIOES, BILOU, BMES, BMEWO and bare labels, of which a run is one entity. */
export function schemeOf(names: readonly string[]): TagScheme {
  const entities = names.filter((name) => !NO_ENTITY.test(name));
  // Among bare labels, E-MAIL and HEPATITIS_B are bare labels too.
  const form = FORMS.find((own) => {
    const positions = entities.flatMap((name) => own.exec(name)?.groups?.position ?? []);
    return positions.length > entities.length / 2 && /[BI]/i.test(positions.join(""));
  });
  const known = names.map((name): TagClass | undefined => {
    if (NO_ENTITY.test(name)) return undefined;
    const { position, label = UNNAMED } = form?.exec(name)?.groups ?? { position: "I", label: name };
    return { label, opens: /[BSUW]/i.test(position), closes: /[ELSUW]/i.test(position) };
  });
  const labels = distinct(known.flatMap((own) => (own ? [own.label] : []))).sort(compareText);
  return {
    labels,
    toBio(classes, joined) {
      const tags = new Int32Array(classes.length);
      let last: TagClass | undefined;
      for (let token = 0; token < tags.length; token++) {
        const isJoined = token > 0 && joined(token);
        const own = isJoined ? last : known[classes[token]];
        const continues = isJoined || (own && last?.label === own.label && !last.closes && !own.opens);
        tags[token] = own ? 2 * labels.indexOf(own.label) + (continues ? 2 : 1) : OUTSIDE;
        last = own;
      }
      return tags;
    },
  };
}
