import ts from "typescript";
import type { Notebook } from "../../../../lib/cells/cell.ts";
import type { CellProgram } from "../../../../workers/sandbox/protocol.ts";
import { examplesOf, starterOf } from "../starters.ts";
import { parsed, stripTypes } from "./strip-types.ts";

const FILES = import.meta.glob<string>("../../../../lib/{cells,views}/**/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** By their paths under src/lib. */
const SOURCES = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/^.*?\/lib\//, ""), text]));

/** The code that a notebook's editors open with. The build writes it to `sandbox/STUDY.json`. */
export interface Catalogue {
  exhibits: Record<string, { drawing: CellProgram; starter: CellProgram }>;
  /** For cells of the reader's own, by name. */
  examples: Record<string, CellProgram>;
}

export function catalogueOf(notebook: Notebook): Catalogue {
  const { study, cells } = notebook;
  const entries = cells.map(({ id }) => [id, { drawing: programOf(study.id, id), starter: starterOf(notebook, id) }]);
  return { exhibits: Object.fromEntries(entries), examples: examplesOf(notebook) };
}

interface Import {
  /** Under src/lib. */
  path: string;
  name: string;
  local: string;
}

/** The values that a module imports by name from our own files. */
export function importsOf(from: string, file: ts.SourceFile): Import[] {
  return file.statements.filter(ts.isImportDeclaration).flatMap(({ importClause, moduleSpecifier }) => {
    const specifier = (moduleSpecifier as ts.StringLiteral).text;
    const bindings = importClause?.namedBindings;
    if (!specifier.startsWith(".") || !bindings || !ts.isNamedImports(bindings)) return [];
    const path = new URL(specifier, `file:///${from}`).pathname.slice(1);
    return bindings.elements
      .filter((element) => !ts.isTypeOnlyImportDeclaration(element))
      .map(({ name, propertyName }) => ({ path, name: (propertyName ?? name).text, local: name.text }));
  });
}

/**
 * The module that draws an exhibit, as JavaScript whose default export is the cell's `view`. It is read from the cell's
 * definition, which has to be in the study's folder of src/lib/cells, with its id written out.
 */
function programOf(study: string, id: string): CellProgram {
  for (const [path, source] of SOURCES) {
    if (!path.startsWith(`cells/${study}/`)) continue;
    const file = parsed(source);
    const view = viewIn(file, id);
    if (!view) continue;
    const names = descendants(view).flatMap((node) => (ts.isIdentifier(node) ? node.text : []));
    const imports = importsOf(path, file);
    const needed = [...new Set(names)].flatMap((name) => imports.find(({ local }) => local === name) ?? []);
    const main = needed.find((each) => each.path.startsWith("views/"));
    if (main) return { path: main.path, code: assembled(main.path, needed, view.getText()) };
  }
  throw new Error(`The view of ${id} was not found in src/lib/cells/${study}/.`);
}

function assembled(path: string, needed: Import[], view: string): string {
  const module = SOURCES.get(path) ?? "";
  const present = importsOf(path, parsed(module)).map(({ local }) => local);
  const root = "../".repeat(path.split("/").length - 1);
  const preamble = needed.map(({ path: from, name, local }) => {
    if (from === path) return name === local ? "" : `const ${local} = ${name};\n`;
    const binding = name === local ? name : `${name} as ${local}`;
    return present.includes(local) ? "" : `import { ${binding} } from "${root}${from}";\n`;
  });
  const comment = "// The notebook calls this with the exhibit's findings and its context, and shows what it gives.";
  return stripTypes(`${preamble.join("")}${module}\n${comment}\nexport default ${view.replace(/\n {6}/g, "\n")};\n`);
}

function viewIn(file: ts.SourceFile, id: string): ts.Expression | undefined {
  for (const { properties } of descendants(file).filter(ts.isObjectLiteralExpression)) {
    const field = (key: string): ts.Expression | undefined =>
      properties.filter(ts.isPropertyAssignment).find(({ name }) => name.getText() === key)?.initializer;
    if (field("id")?.getText() === JSON.stringify(id) && field("view")) return field("view");
  }
  return undefined;
}

function descendants(node: ts.Node): ts.Node[] {
  const all = [node];
  node.forEachChild((child) => void all.push(...descendants(child)));
  return all;
}
