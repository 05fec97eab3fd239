import { compareText, distinct, groupBy, tally } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import { counted, quoted, someOf } from "../../core/wording.ts";
import type { TextFile } from "../formats/format.ts";
import { rootName } from "../formats/xml.ts";
import { folderOf, withoutExtension } from "../paths.ts";
import { OTHER_ANNOTATOR, type Warnings } from "../warnings.ts";
import type { Opened } from "./open.ts";

/** One person's annotations of one document of a project. */
export interface Version {
  file: TextFile;
  root: string;
  /** Where the document would lie, were the project a plain folder. */
  path: string;
  annotator: string;
  /** Set where another person's version was passed over unasked. */
  incomplete?: string;
}

const CURATED = "curation";
const ADJUDICATED = "adjudication";
/** INCEpTION's copy of a document as it was imported. */
export const IMPORTED = "INITIAL_CAS";

/** "annotation/ct-1.txt/anna.xmi". XMI comes in a zip of its own, which may have been unpacked. */
const INCEPTION = /^(|.*?\/)(annotation|curation)\/([^/]+)\/(?:([^/]+)\/)?([^/]+)$/;
const EHOST = /^(|.*\/)(saved|adjudication)\/([^/]+)\.knowtator\.xml$/;
const MANIFEST = /(?:^|\/)exportedproject[^/]*\.json$/;
const BOOKKEEPING =
  /^(?:exportedproject[^/]*\.json$|[^/]+\.properties$|(?:source|annotation_ser|curation_ser|log|kb|guideline|constraints|gazeteers|META-INF)\/)/;
const SCHEMA_ROOT = /^(?:typeSystemDescription|eHOST_Project_Configure|eHOST_Project_Configuration)$/;

function isSchema(file: TextFile): boolean {
  return SCHEMA_ROOT.test(rootName(file) ?? "") || /^\s*<!(?:ENTITY|ELEMENT)\s/.test(file.text.slice(0, 200));
}

/** Any corpus may have a folder called "annotation", so a project must show another sign of being one. */
function inceptionVersions(texts: readonly TextFile[], manifests: ReadonlySet<string>): Version[] {
  const found = texts.flatMap((file) => {
    const [, root, stage, document, zip, name] = INCEPTION.exec(file.path) ?? [];
    if (!name) return [];
    const isNamedAfterDocument = [document, withoutExtension(document)].includes(withoutExtension(name));
    const user = withoutExtension(zip && isNamedAfterDocument ? zip : name);
    const isSign = manifests.has(root) || [IMPORTED, "CURATION_USER"].includes(user) || /\.txt$/i.test(document);
    return [{ file, root, path: root + document, annotator: stage === CURATED ? CURATED : user, isSign }];
  });
  const roots = new Set(found.filter(({ isSign }) => isSign).map(({ root }) => root));
  return found.filter(({ root }) => roots.has(root));
}

function ehostVersions(texts: readonly TextFile[]): Version[] {
  return texts.flatMap((file) => {
    const [, root, annotator, document] = EHOST.exec(file.path) ?? [];
    return document ? [{ file, root, path: root + document, annotator }] : [];
  });
}

/** The agreed version first, and then the annotators by how much they did. */
function preferred(versions: readonly Version[]): [annotator: string, documents: number][] {
  const rank = (name: string): number => ([CURATED, ADJUDICATED].includes(name) ? 0 : name === IMPORTED ? 2 : 1);
  return [...tally(versions.map(({ annotator }) => annotator))].sort(
    ([a, m], [b, n]) => rank(a) - rank(b) || n - m || compareText(a, b),
  );
}

function describe(annotators: readonly [string, number][]): string {
  return someOf(annotators.map(([name, count]) => `${name} (${counted(count, "document")})`));
}

function oneOfEach(versions: readonly Version[], asked: string | undefined, warnings: Warnings): Version[] {
  const annotators = preferred(versions);
  const people = annotators.filter(([name]) => name !== IMPORTED);
  if (asked !== undefined && versions.length > 0) {
    const own = versions.filter(({ annotator }) => annotator === asked);
    if (own.length > 0) return own;
    throw new InputError(`There is no annotator ${quoted(asked)}.`, `Choose from ${describe(annotators)}.`);
  }
  const order = annotators.map(([name]) => name);
  const kept = [...groupBy(versions, ({ path }) => path).values()].map((own): Version => {
    const [first, ...others] = own.sort((a, b) => order.indexOf(a.annotator) - order.indexOf(b.annotator));
    return others.some(({ annotator }) => annotator !== IMPORTED) ? { ...first, incomplete: OTHER_ANNOTATOR } : first;
  });
  if (kept.some(({ incomplete }) => incomplete)) {
    const message = `Some documents were annotated more than once, and one version of each was read: ${describe(preferred(kept))}. The export holds ${describe(people)}. Choose one with ${wordsFor("annotator")}, or load only their files.`;
    warnings.add("annotators", message);
  }
  return kept;
}

/**
 * Keeps one version of each document of an INCEpTION, WebAnno or eHOST project, and moves type systems, logs and the
 * like to `opened.clutter`. Returns the files to read, with the versions among them.
 */
export function sortProjects(
  opened: Opened,
  annotator: string | undefined,
  warnings: Warnings,
): { texts: TextFile[]; versions: Map<TextFile, Version> } {
  const manifests = new Set(opened.texts.filter(({ path }) => MANIFEST.test(path)).map(({ path }) => folderOf(path)));
  const schemas = new Set(opened.texts.filter(isSchema));
  const others = opened.texts.filter((file) => !schemas.has(file));
  const inception = inceptionVersions(others, manifests);
  const roots = distinct(inception.map(({ root }) => root));
  for (const root of [...manifests].filter((each) => !roots.includes(each))) {
    const message = `This project holds its annotations only in the tool's own binary form. Export it again with a secondary format: UIMA CAS XMI, UIMA CAS JSON or WebAnno TSV.`;
    warnings.add("missing-annotations", message, { file: root || undefined });
  }
  const isBookkeeping = (path: string): boolean =>
    roots.some((root) => path.startsWith(root) && BOOKKEEPING.test(path.slice(root.length)));
  for (const failure of opened.failures.splice(0)) {
    if (isBookkeeping(failure.file)) opened.clutter.push(failure.file);
    else opened.failures.push(failure);
  }
  const all = [...inception, ...ehostVersions(others)];
  const versions = new Map(oneOfEach(all, annotator, warnings).map((version) => [version.file, version]));
  const passedOver = new Set(all.map(({ file }) => file).filter((file) => !versions.has(file)));
  const isClutter = (file: TextFile): boolean => schemas.has(file) || isBookkeeping(file.path);
  for (const { path } of opened.texts.filter(isClutter)) opened.clutter.push(path);
  return { texts: opened.texts.filter((file) => !isClutter(file) && !passedOver.has(file)), versions };
}
