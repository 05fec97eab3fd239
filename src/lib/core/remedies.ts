// A message says how to mend a fault in the words of the place where it is read: a page names its own control, and the
// command line its flag. No other file that a page runs may name a flag.

/** What the pages' controls are called. */
export const CONTROLS = {
  textColumn: "Text columns",
  idColumn: "Id column",
  patientColumn: "Patient column",
  tagColumn: "Tag column",
  annotator: "Annotator to read",
  layer: "Layers to read",
  tagNames: "Names of the tags",
  keepColumn: "Keep",
  labels: "Rename, merge or drop labels",
  allSplits: "Use all splits",
};

const field = (name: keyof typeof CONTROLS): string => `the field "${CONTROLS[name]}"`;

const WORDS = {
  textColumn: { terminal: "--text-column", page: field("textColumn") },
  idColumn: { terminal: "--id-column", page: field("idColumn") },
  patientColumn: { terminal: "--patient-column", page: field("patientColumn") },
  tagColumn: { terminal: "--tag-column", page: field("tagColumn") },
  annotator: { terminal: "--annotator", page: field("annotator") },
  layer: { terminal: "--layer NAME,NAME", page: `the boxes "${CONTROLS.layer}"` },
  tagNames: { terminal: "--tag-names O,B-NAME,I-NAME", page: field("tagNames") },
  keepColumn: { terminal: "--keep-column", page: `the box "${CONTROLS.keepColumn}"` },
  dropLabel: { terminal: '--map "LABEL="', page: `"${CONTROLS.labels}"` },
  mapSites: { terminal: "--source-map or --target-map OLD=NEW", page: `"${CONTROLS.labels}"` },
  allSplits: { terminal: "--all-splits", page: `the box "${CONTROLS.allSplits}"` },
  fineTuning: { terminal: "--model transformer", page: "a fine-tuned transformer" },
  formats: { terminal: "docs/formats.md", page: "the guide to formats" },
};

export type Remedy = keyof typeof WORDS;

/** A page and its workers have a location, and Node has none. */
const isPage = (): boolean => "location" in globalThis;

export function wordsFor(remedy: Remedy): string {
  return WORDS[remedy][isPage() ? "page" : "terminal"];
}

/** For a model's own setting, by its hyphenated name. */
export function settingWords(name: string): string {
  return isPage() ? name.replaceAll("-", " ") : `--${name}`;
}
