import { z } from "zod";
import { compareText, distinct, range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { wordsFor } from "../../../core/remedies.ts";
import { OUTSIDE } from "../../../text/tags.ts";
import type { ModelFolder } from "../../folder.ts";
import { HEAD_FILE } from "../head.ts";

/** How another model's classes become our BIO tags. */
interface TagScheme {
  labels: string[];
  toBio(classes: readonly number[]): Int32Array;
  /** For each of `tagNames(labels)`. */
  tags: ClassesOfTag[];
}

export interface ClassesOfTag {
  /** Those that mean this tag: B and S for our B, and I and E for our I. */
  classes: number[];
  /** Whether none does, as none means B in IO, so that these are the label's others. */
  isBorrowed?: boolean;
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
const Classes = z.object({
  architectures: z.array(z.string()).nullish(),
  id2label: z.record(z.string(), z.coerce.string()).optional(),
  spanbook_crf: z.boolean().optional(),
});
/** Python's transformers leaves these out of a config.json. */
const DEFAULT_CLASSES: Record<string, string> = { 0: "LABEL_0", 1: "LABEL_1" };

/** The names of another's classifier's classes. Only its config.json is read. */
export async function classNames(folder: ModelFolder, tagNames?: readonly string[]): Promise<readonly string[]> {
  const place = { file: folder.file("config.json").path };
  const { architectures, id2label, spanbook_crf } = await folder.json("config.json", Classes);
  if (spanbook_crf)
    throw folder.lacks(HEAD_FILE, "Copy it too, or take spanbook_crf out of config.json to tag without the CRF.");
  const isClassifier = architectures?.some((name) => name.endsWith("ForTokenClassification")) ?? id2label !== undefined;
  const classes = id2label ?? DEFAULT_CLASSES;
  const names = range(Object.keys(classes).length).map((id) => classes[id]);
  if (!isClassifier || names.length === 0 || names.some((name) => name === undefined)) {
    const remedy = "Choose one that is, with a complete id2label, or fine-tune this encoder with `train`.";
    throw new InputError("This model is not a token classifier.", remedy, place);
  }
  if (!names.every((name) => /^(?:LABEL_)?\d+$/.test(name))) return names;
  if (tagNames?.length === names.length) return tagNames;
  throw new InputError(
    `This model's ${names.length} classes have numbers for names, such as ${names[0]}.`,
    `List all ${names.length} names in order, from its model card, with ${wordsFor("tagNames")}.`,
    place,
  );
}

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
  const ids = range(names.length);
  const tagOf = (label: string, opens: boolean): ClassesOfTag => {
    const all = ids.filter((id) => known[id]?.label === label);
    const classes = all.filter((id) => known[id]?.opens === opens);
    return classes.length > 0 ? { classes } : { classes: all, isBorrowed: true };
  };
  const outside = { classes: ids.filter((id) => /^[Oo0]$/.test(names[id])) };
  return {
    labels,
    tags: [outside, ...labels.flatMap((label) => [tagOf(label, true), tagOf(label, false)])],
    toBio: (classes) =>
      Int32Array.from(classes, (id, i) => {
        const [own, last] = [known[id], known[classes[i - 1]]];
        if (!own) return OUTSIDE;
        const continues = last?.label === own.label && !last.closes && !own.opens;
        return 2 * labels.indexOf(own.label) + (continues ? 2 : 1);
      }),
  };
}
