import { InputError } from "../core/errors.ts";

export const KINDS = [
  "name",
  "date",
  "age",
  "id",
  "phone",
  "email",
  "url",
  "location",
  "organisation",
  "other",
] as const;

/** What a label's text is, which settles its surrogate. `other` has none. */
export type Kind = (typeof KINDS)[number];
export type KindMap = ReadonlyMap<string, Kind>;

/** The first row that has a word of the label decides, so LOCATION_HOSPITAL is no town and IP_ADDRESS no street. */
const CUES: [Kind, string][] = [
  ["other", "TITLE COUNTRY PAIS PROFESSION PROFESION SEXO FAMILIARES OTROS NRP"],
  ["email", "EMAIL MAIL CORREO"],
  ["url", "URL WEB"],
  ["phone", "PHONE TELEPHONE TELEFONO FAX PAGER"],
  ["id", "ID IDNUM BIOID IDENTIF MRN MEDICALRECORD RECORD HEALTHPLAN ACCOUNT ACCESSION LICENSE LICENCE DEVICE VEHICLE"],
  ["id", "SSN NHS NIF NIE ITIN PASSPORT IBAN CARD CRYPTO IP IPADDR IPADDRESS USERNAME NUMBER NUMERO"],
  ["date", "DATE DATES DOB FECHA FECHAS"],
  ["age", "AGE EDAD"],
  ["organisation", "HOSPITAL HOSP FACILITY CLINIC DEPARTMENT CENTRO"],
  ["organisation", "ORGANIZATION ORGANISATION ORG PATORG INSTITUTION INSTITUCION"],
  ["location", "LOCATION LOC GPE ADDRESS STREET CITY STATE ZIP POSTCODE ROOM CALLE TERRITORIO"],
  ["name", "NAME NOMBRE PERSON PER PATIENT DOCTOR STAFF HCW SURNAME FIRSTNAME LASTNAME"],
];

const KNOWN = CUES.flatMap(([kind, words]) => words.split(" ").map((word) => ({ kind, word })));

/** Knows our labels and those of i2b2, MEDDOCAN, Presidio and GraSCCo. */
export function kindOf(label: string, kinds?: KindMap): Kind {
  const words = label
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toUpperCase()
    .split(/[^A-Z]+/);
  return kinds?.get(label) ?? KNOWN.find(({ word }) => words.includes(word))?.kind ?? "other";
}

/** Reads rules of the form LABEL=KIND. */
export function parseKinds(rules: readonly string[]): KindMap {
  return new Map(
    rules.map((rule) => {
      const at = rule.lastIndexOf("=");
      const named = rule.slice(at + 1).trim();
      const kind = KINDS.find((known) => known === named.toLowerCase().replace("organization", "organisation"));
      if (at < 1 || !kind) {
        throw new InputError(`"${rule}" gives no label a kind.`, `Write LABEL=KIND, with one of ${KINDS.join(", ")}.`);
      }
      return [rule.slice(0, at).trim(), kind];
    }),
  );
}
