// Families, report types and labels in plain words.
import { groupBy } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { listed } from "../../core/wording.ts";
import { FAMILIES, type FamilyCode, M4 } from "../../features/families.ts";
import { PAPER_TYPES } from "../../studies/deid/parameters.ts";
import { ALL } from "../../studies/deid/setup.ts";
import { MICRO } from "../../studies/rows.ts";
import { spelled } from "../reading.ts";

/** A family as it stands in a sentence, and in a list that has an "and" of its own. */
export function familyPhrase(code: string): string {
  return FAMILIES[code as FamilyCode].name.replace(/^(?!Brown)./, (first) => first.toLowerCase()).replace(" and ", "/");
}

export const familyList = (codes: readonly string[]): string =>
  listed(codes.map((code) => `${familyPhrase(code)} (${code})`));

export const THE_FOUR = `The paper's best four families (M4) are ${familyList(M4)}.`;

export const MEAN_OF_PUBLISHED = "The mean of published values";

/** The synthetic corpus has the paper's types. In any other, the same letters may mean something else. */
export function typeName(type: string, isPapers = false): string {
  return type === ALL ? "All reports" : (isPapers && PAPER_TYPES[type as keyof typeof PAPER_TYPES]) || type;
}

export const labelName = (label: string): string => (label === MICRO ? "All labels" : label);

const MEDDOCAN_LABELS = new Map([
  ["CALLE", "Street"],
  ["CENTRO_SALUD", "Health centre"],
  ["CORREO_ELECTRONICO", "Email"],
  ["EDAD_SUJETO_ASISTENCIA", "Age"],
  ["FAMILIARES_SUJETO_ASISTENCIA", "Relative"],
  ["FECHAS", "Date"],
  ["HOSPITAL", "Hospital"],
  ["ID_ASEGURAMIENTO", "Insurance number"],
  ["ID_CONTACTO_ASISTENCIAL", "Episode number"],
  ["ID_EMPLEO_PERSONAL_SANITARIO", "Staff number"],
  ["ID_SUJETO_ASISTENCIA", "Patient's number"],
  ["ID_TITULACION_PERSONAL_SANITARIO", "Licence number"],
  ["INSTITUCION", "Institution"],
  ["NOMBRE_PERSONAL_SANITARIO", "Clinician's name"],
  ["NOMBRE_SUJETO_ASISTENCIA", "Patient's name"],
  ["NUMERO_FAX", "Fax"],
  ["NUMERO_TELEFONO", "Telephone"],
  ["OTROS_SUJETO_ASISTENCIA", "Other detail"],
  ["PAIS", "Country"],
  ["PROFESION", "Profession"],
  ["SEXO_SUJETO_ASISTENCIA", "Sex"],
  ["TERRITORIO", "Place"],
  [MICRO, labelName(MICRO)],
]);

/** Names the labels of these rows: in English if they are MEDDOCAN's, and otherwise as they are. */
export function plainLabels(rows: readonly { label: string }[]): (label: string) => string {
  const isKnown = rows.every(({ label }) => MEDDOCAN_LABELS.has(label));
  return (label) => (isKnown && MEDDOCAN_LABELS.get(label)) || labelName(label);
}

/** An opening picture has room for this many labels, or types. */
export const MOST_SHOWN = 8;

/** The labels that an opening picture shows: all if there is room, and otherwise the commonest. */
export function shownLabels(rows: readonly { label: string; tp: number; fn: number }[]): {
  labels: string[];
  /** Says which they are, to end a title. */
  which: string;
} {
  const counts = [...groupBy(rows, ({ label }) => label)].flatMap(([label, own]) =>
    label === MICRO ? [] : { label, count: sum(own.map(({ tp, fn }) => tp + fn)) },
  );
  const isCut = counts.length > MOST_SHOWN;
  const shown = isCut ? counts.toSorted((a, b) => b.count - a.count).slice(0, MOST_SHOWN) : counts;
  return {
    labels: shown.map(({ label }) => label),
    which: isCut ? `for the ${spelled(MOST_SHOWN)} commonest labels` : "by label",
  };
}
