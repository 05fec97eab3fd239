import { groupBy } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { documentId } from "../paths.ts";
import type { Warnings } from "../warnings.ts";
import type { Mark, RawDocument } from "./format.ts";
import { extentOf, hasOffsets } from "./stand-off.ts";

/** A UIMA document, whichever way it was written. */
export interface Cas {
  sofas: Sofa[];
  /** Only those that stand, as `stands` tells. */
  annotations: CasAnnotation[];
}

/** A text that annotations point into. */
interface Sofa {
  id: unknown;
  name: unknown;
  text: unknown;
}

export interface CasAnnotation {
  /** With its package. */
  type: string;
  sofa: unknown;
  begin: unknown;
  end: unknown;
  features: Map<string, string>;
  line?: number;
}

const CLAMP_ENTITY = "ClampNameEntityUIMA";
const DKPRO_ENTITY = /\.dkpro\.core\.api\.ner\.type\./;
const CTAKES_ENTITY = /^org\.apache\.ctakes\..*\.textsem\.\w+Mention$/;
/** The packages of tokens, syntax, layout and bookkeeping. */
const FRAMEWORK = /^(?:uima|org\.apache\.(?:uima|ctakes)|org\.dkpro|de\.tudarmstadt\.ukp|edu\.uth\.clamp)\./;
const STRUCTURE = /^(?:Token|Sentence|Paragraph|Document(?:Annotation|MetaData)?|METADATA)$/;
const NOT_A_FEATURE = /^(?:begin|end|sofa|xmi:.*|xmlns.*|[_%@#^].*)$/;

function shortName(type: string): string {
  return type.slice(type.lastIndexOf(".") + 1);
}

/** Whether annotations of this UIMA type can be entities. */
export function isEntityType(type: string): boolean {
  if (shortName(type) === CLAMP_ENTITY || DKPRO_ENTITY.test(type) || CTAKES_ENTITY.test(type)) return true;
  return !FRAMEWORK.test(type) && !STRUCTURE.test(shortName(type));
}

/** An annotation that is in no index was deleted, except that CLAMP leaves out some ends of relations. */
export function stands(type: string, isIndexed: boolean): boolean {
  return isIndexed || shortName(type) === CLAMP_ENTITY;
}

/** The layer of an annotation, and the features that might hold its label. */
export function layerOf(type: string, features: Map<string, string>): Pick<Mark, "layer" | "features"> {
  const layer = shortName(type);
  if (layer === CLAMP_ENTITY) return { layer, features: new Map([["semanticTag", features.get("semanticTag") ?? ""]]) };
  if (CTAKES_ENTITY.test(type)) return { layer, features: new Map() };
  if (!DKPRO_ENTITY.test(type)) return { layer, features };
  // DKPro's Person, Location and the like are kinds of NamedEntity.
  const value = features.get("value") || (layer === "NamedEntity" ? "" : layer);
  return { layer: "NamedEntity", features: new Map([...features, ["value", value]]) };
}

/** The features that hold text, numbers or truth values. */
export function featuresOf(fields: Record<string, unknown>): Map<string, string> {
  const plain = Object.entries(fields).filter(
    ([name, value]) => !NOT_A_FEATURE.test(name) && !(value instanceof Object),
  );
  return new Map(plain.map(([name, value]) => [name, String(value ?? "")]));
}

/** Relations and the links of coreference chains have offsets too. */
function isLink({ features }: CasAnnotation): boolean {
  return features.has("Governor") || features.has("Dependent") || features.has("referenceType");
}

export function isFromClamp(text: string): boolean {
  return /edu[./]uth[./]clamp/.test(text);
}

/** The text with the most entities, and those entities. */
export function casDocument({ sofas, annotations }: Cas, file: string, warnings: Warnings): RawDocument {
  const entities = annotations.filter((each) => !isLink(each));
  const bySofa = groupBy(entities, ({ sofa }) => sofa ?? sofas[0]?.id);
  const rank = ({ id, name }: Sofa): number => 2 * (bySofa.get(id)?.length ?? 0) + Number(name === "_InitialView");
  const [sofa] = sofas.filter(({ text }) => typeof text === "string").sort((a, b) => rank(b) - rank(a));
  if (!sofa) {
    throw new InputError("This UIMA document has no text (no sofaString).", "Export it with its text.", { file });
  }
  const own = bySofa.get(sofa.id) ?? [];
  if (own.length < entities.length) {
    const message = `Only the view with the most annotations was read, which leaves out ${entities.length - own.length}. Export each view by itself to use the others.`;
    warnings.add("other-views", message, { file });
  }
  const marks = own.flatMap(({ type, begin, end, features, line }): Mark[] => {
    // Writers may leave out an offset of 0.
    const extent = extentOf(begin ?? 0, end ?? 0);
    if (!hasOffsets(shortName(type), [extent], { file, line }, warnings)) return [];
    return [{ ...extent, ...layerOf(type, features), line }];
  });
  return { id: documentId(file), text: String(sofa.text), spans: [], marks };
}
