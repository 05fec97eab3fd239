import { type Cas, type CasAnnotation, casDocument, featuresOf, isEntityType } from "./cas.ts";
import type { Format, TextFile, Unit } from "./format.ts";
import { isObject, type JsonObject, jsonRecords } from "./json.ts";

const UNITS = new Map<unknown, Unit>([
  ["UTF-8", "UTF-8 bytes"],
  ["UTF-32", "code points"],
]);

const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
/** An id is a number where it is a value, and a string where it is a key. */
const idOf = (value: unknown): unknown => (typeof value === "number" ? String(value) : value);

function annotationOf(type: unknown, fields: JsonObject, sofa: unknown): CasAnnotation[] {
  const { begin, end } = fields;
  if (typeof type !== "string" || !isEntityType(type) || (begin ?? end) === undefined) return [];
  return [{ type, sofa: idOf(sofa), begin, end, features: featuresOf(fields) }];
}

/** The form of UIMA's JSON CAS 0.4, where references start with "@". */
function currentCas(root: JsonObject): Cas {
  const given = root["%FEATURE_STRUCTURES"];
  const structures = Array.isArray(given)
    ? given.filter(isObject)
    : Object.entries(objectOf(given)).map(([id, fields]): JsonObject => ({ "%ID": id, ...objectOf(fields) }));
  const byId = new Map(structures.map((each) => [idOf(each["%ID"]), each]));
  const views = Object.values(objectOf(root["%VIEWS"]));
  const members = new Set(views.flatMap((view) => listOf(objectOf(view)["%MEMBERS"]).map(idOf)));
  const withLists = (fields: JsonObject): JsonObject => {
    const lists = Object.keys(fields).flatMap((name) => {
      const list = name.startsWith("@") ? byId.get(idOf(fields[name])) : undefined;
      if (list?.["%TYPE"] !== "uima.cas.StringArray") return [];
      const values = listOf(list["%ELEMENTS"]).filter((value) => typeof value === "string");
      return [[name.slice(1), values.join("+")]];
    });
    return { ...fields, ...Object.fromEntries(lists) };
  };
  return {
    sofas: structures
      .filter((each) => each["%TYPE"] === "uima.cas.Sofa")
      .map((each) => ({ id: idOf(each["%ID"]), name: each.sofaID, text: each.sofaString })),
    annotations: structures
      .filter((each) => typeof each["%TYPE"] === "string" && isEntityType(each["%TYPE"]) && !("@Governor" in each))
      .filter((each) => views.length === 0 || members.has(idOf(each["%ID"])))
      .flatMap((each) => annotationOf(each["%TYPE"], withLists(each), each["@sofa"])),
  };
}

/** The form that WebAnno writes, where a view lists each type's annotations or their ids. */
function legacyCas(root: JsonObject): Cas {
  const referenced = new Map(Object.entries(objectOf(root._referenced_fss)));
  const types = objectOf(objectOf(root._context)._types);
  const sofas = [...referenced]
    .map(([id, fields]) => ({ id, name: objectOf(fields).sofaID, text: objectOf(fields).sofaString }))
    .filter(({ text }) => text !== undefined);
  const annotations = Object.values(objectOf(root._views)).flatMap((view) =>
    Object.entries(objectOf(view)).flatMap(([name, items]) =>
      listOf(items).flatMap((item) => {
        const fields = objectOf(typeof item === "number" ? referenced.get(String(item)) : item);
        return annotationOf(objectOf(types[name])._id ?? name, fields, fields.sofa);
      }),
    ),
  );
  return { sofas, annotations };
}

function rootOf(file: TextFile): JsonObject | undefined {
  if (!/"(?:%FEATURE_STRUCTURES|_views)"/.test(file.text)) return undefined;
  const records = jsonRecords(file);
  const root = objectOf(records[0]?.value);
  return records.length === 1 && ("%FEATURE_STRUCTURES" in root || "_views" in root) ? root : undefined;
}

export const casJson: Format = {
  name: "uima-cas-json",
  filePerDocument: true,

  recognises: (file) => rootOf(file) !== undefined,

  read(file, warnings) {
    const root = rootOf(file) ?? {};
    const cas = "_views" in root ? legacyCas(root) : currentCas(root);
    const unit = UNITS.get(objectOf(root["%HEADER"])["%OFFSET_ENCODING"]) ?? "UTF-16 units";
    return { unit, documents: [casDocument(cas, file.path, warnings)] };
  },
};
