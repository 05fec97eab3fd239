import blankTypes from "ts-blank-space";
import ts from "typescript";

export function parsed(source: string): ts.SourceFile {
  return ts.createSourceFile("module.ts", source, ts.ScriptTarget.Latest, true);
}

/** A TypeScript module as JavaScript, with its comments and layout. */
export function stripTypes(module: string): string {
  const source = withoutTypeStatements(module);
  // Types become spaces, so a run of white space that differs from the source is where one stood.
  return blankTypes(source)
    .replace(/\s+/g, (run, at: number) => gapFor(source.slice(at, at + run.length)))
    .replace(/^import \{[^}]*\}/gm, (names) => names.replace(/, \}$/, " }"))
    .trimStart();
}

/** They go with their comments, which would otherwise seem to describe the next statement. */
function withoutTypeStatements(source: string): string {
  const isType = (node: ts.Statement): boolean =>
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    (ts.isImportDeclaration(node) && node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword);
  return parsed(source)
    .statements.filter(isType)
    .reduceRight((text, node) => text.slice(0, node.getFullStart()) + text.slice(node.end), source);
}

/** The white space to leave in place of a type and the white space around it. */
function gapFor(original: string): string {
  if (!original.trim()) return original;
  const before = original.slice(0, original.length - original.trimStart().length);
  const after = original.slice(original.trimEnd().length);
  return before.includes("\n") && !after.includes("\n") ? before : after;
}
