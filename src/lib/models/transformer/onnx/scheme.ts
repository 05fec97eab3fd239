import { compareText, distinct } from "../../../core/collections.ts";
import { OUTSIDE } from "../../../text/tags.ts";

/** How another model's classes become our BIO tags. */
interface Scheme {
  labels: string[];
  /** `joined` marks the tokens that only continue a word: they belong to whatever entity its start does. */
  toBio(classes: ArrayLike<number>, joined: (token: number) => boolean): Int32Array;
}

interface TagClass {
  label: string;
  opens: boolean;
  closes: boolean;
}

const NO_ENTITY = /^(?:O|X|PAD|\[(?:PAD|CLS|SEP)\]|<pad>)$/;
const PREFIXED = /^([BIMELSU])(?:[-_](.+))?$/s;
/** The label of a model whose classes are just B, I and O. */
const UNNAMED = "ENTITY";

/** Reads BIO, IO, BIOES, BILOU, BMES and bare labels, of which a run is one entity. */
export function schemeOf(names: readonly string[]): Scheme {
  // Without a B or an I anywhere, a name such as E-MAIL is a bare label.
  const hasPrefixes = names.some((name) => /^[BI](?:[-_]|$)/.test(name));
  const known = names.map((name): TagClass | undefined => {
    if (NO_ENTITY.test(name)) return undefined;
    const [, prefix, label = UNNAMED] = (hasPrefixes && PREFIXED.exec(name)) || [name, "I", name];
    return { label, opens: "BSU".includes(prefix), closes: "ELSU".includes(prefix) };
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
