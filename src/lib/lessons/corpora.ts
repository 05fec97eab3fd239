// What the course can run on. Pages import this, so it holds descriptions and no data.
import type { LabelMap } from "../corpus/labels.ts";
import { findDataset } from "../datasets/registry.ts";

/** What not every corpus has, in the words that follow "has no". */
export type Need = "identifiers" | "patient ids" | "guideline here" | "second site";

type TokenInText = { text: string; token: number };

export interface LessonCorpus {
  /** The value of `corpus` in a page's address. A public corpus's is the name of the data set that is sampled. */
  id: string;
  /** It follows "on" in a sentence. */
  title: string;
  about: string;
  /** Where its text is from, and who is to be credited. */
  source: string;
  /** The data sets to read, and the rules for the labels of those that need any. */
  datasets: string[];
  maps?: Record<string, LabelMap>;
  /** Two of them, the labels that they share, and how many of their documents stand for one generated note. */
  sites?: { A: string; B: string; labels: string[]; scale: number; about: string };
  has: Need[];
  labels: string[];
  /** The labels around which short examples are cut. */
  featured: [string, string];
  /** What a document is called, and what those are called that a model has not trained on. */
  noun: string;
  others: string;
  /** What the widgets start from, in its language. */
  examples: { viterbi: string; pieces: string; families: TokenInText; influence: TokenInText; words: string[] };
}

function creditOf(name: string): string {
  const { title, credit, licence } = findDataset(name);
  return `${title}: ${credit} ${licence}`;
}

const merged = (groups: Record<string, string>): LabelMap =>
  Object.entries(groups).flatMap(([to, from]) => from.split(" ").map((label): [string, string] => [label, to]));

export const GENERATED: LessonCorpus = {
  id: "synthetic",
  title: "synthetic reports",
  about: "Made-up English radiology reports, with identifiers",
  source: "Synthetic text with generated labels. It shows how the method behaves, not how any hospital writes.",
  datasets: [],
  has: ["identifiers", "patient ids", "guideline here", "second site"],
  labels: ["NAME", "DATE", "HOSPITAL", "LOCATION", "ID"],
  featured: ["NAME", "HOSPITAL"],
  noun: "report",
  others: "reports of other patients",
  examples: {
    viterbi: "Referred by Dr. Ana Voss.",
    families: { text: "HISTORY: Mild effusion, seen by Dr. Okafor on 03/14/2019.", token: 9 },
    influence: { text: "She lives in Quillfeather, Ohio.", token: 3 },
    pieces: "Left lumpectomy showed invasive ductal carcinoma.",
    words: ["effusion", "left", "mild"],
  },
};

/** Its 22 labels are too many to tell apart by colour, and too slow to train on a phone. */
const MEDDOCAN_LABELS = {
  NOMBRE: "NOMBRE_SUJETO_ASISTENCIA NOMBRE_PERSONAL_SANITARIO",
  FECHAS: "FECHAS",
  HOSPITAL: "HOSPITAL CENTRO_SALUD INSTITUCION",
  TERRITORIO: "TERRITORIO CALLE PAIS",
  ID: "ID_SUJETO_ASISTENCIA ID_ASEGURAMIENTO ID_CONTACTO_ASISTENCIAL ID_EMPLEO_PERSONAL_SANITARIO ID_TITULACION_PERSONAL_SANITARIO",
  EDAD: "EDAD_SUJETO_ASISTENCIA",
  CONTACTO: "CORREO_ELECTRONICO NUMERO_TELEFONO NUMERO_FAX",
  OTROS: "SEXO_SUJETO_ASISTENCIA FAMILIARES_SUJETO_ASISTENCIA PROFESION OTROS_SUJETO_ASISTENCIA",
};

export const CORPORA: LessonCorpus[] = [
  GENERATED,
  {
    id: "meddocan",
    title: "MEDDOCAN",
    about: "Spanish case reports, with made-up identifiers written into them",
    source: `A random sample, with its labels merged into eight, of ${creditOf("meddocan")}`,
    datasets: ["meddocan"],
    maps: { meddocan: merged(MEDDOCAN_LABELS) },
    has: ["identifiers"],
    labels: Object.keys(MEDDOCAN_LABELS),
    featured: ["NOMBRE", "EDAD"],
    noun: "report",
    others: "other reports",
    examples: {
      viterbi: "Remitido por: Dra. Ana Voss.",
      families: { text: "Mujer con dolor, vista por el Dr. Okafor el 14/03/2019.", token: 9 },
      influence: { text: "Remitido por: Dra. Zuriñe Okafor.", token: 5 },
      pieces: "La tumorectomía mostró un carcinoma ductal microinvasor.",
      words: ["dolor", "izquierdo", "leve"],
    },
  },
  {
    id: "bc5cdr",
    title: "BC5CDR",
    about: "English abstracts of medical papers, with diseases and chemicals",
    source: `A random sample of ${creditOf("bc5cdr")} The other site is from ${creditOf("ncbi-disease")}`,
    datasets: ["bc5cdr", "ncbi-disease"],
    maps: { "ncbi-disease": [["*", "Disease"]] },
    sites: {
      A: "ncbi-disease",
      B: "bc5cdr",
      labels: ["Disease"],
      // A generated note is about as long as four abstracts.
      scale: 4,
      about: "Site A is NCBI-disease and site B is BC5CDR: abstracts under two guidelines, and no hospitals.",
    },
    has: ["second site"],
    labels: ["Disease", "Chemical"],
    featured: ["Disease", "Chemical"],
    noun: "abstract",
    others: "other abstracts",
    examples: {
      viterbi: "He developed acute renal failure.",
      families: { text: "RESULTS: Mild pain was seen after treatment with zolvastatin in 14 patients.", token: 9 },
      influence: { text: "A case of zolvastatin-induced hepatitis.", token: 3 },
      pieces: "Left lumpectomy showed invasive ductal carcinoma.",
      words: ["pain", "increased", "mild"],
    },
  },
];

/** Why something is not on the chosen corpus. */
export const staysGenerated = ({ title }: LessonCorpus, need: Need): string =>
  `This uses generated notes, since ${title} has no ${need}.`;
