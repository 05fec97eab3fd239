import { type ImportDeclaration, type Node, type Program, parse } from "acorn";
import { messageOf } from "../../lib/core/errors.ts";
import type { Failure } from "./protocol.ts";

/** Gives a module's exports, and throws if it lacks one of `names`. */
export type Importer = (specifier: string, names: string[]) => object;

const FILE = "edited-cell.js";
/** The Function constructor puts two lines before a body. */
const LINES_BEFORE = 2;

/**
 * Runs a module, and gives its default export, what it returns, or else its last expression. Nothing can be loaded in
 * the sandbox, so its imports are rewritten as calls. Every statement stays on its line.
 */
export async function execute(code: string, scope: Record<string, unknown>, importer: Importer): Promise<unknown> {
  const { body } = parse(code, { ecmaVersion: "latest", sourceType: "module", allowReturnOutsideFunction: true });
  // The inner block lets the code declare names of its own that hide those of the scope.
  const source =
    `"use strict"; return async ({${Object.keys(scope)}}, $import) => { let $result; { ${rewritten(code, body)}\n}` +
    ` return $result; }\n//# sourceURL=${FILE}`;
  return new Function(source)()(scope, importer);
}

function rewritten(code: string, body: Program["body"]): string {
  const hasDefault = body.some(({ type }) => type === "ExportDefaultDeclaration");
  const last = body.findLast(({ type }) => type !== "EmptyStatement" && type !== "FunctionDeclaration");
  return body.reduceRight((text, node) => {
    const own = code.slice(node.start, node.end);
    const replacement =
      node === last && node.type === "ExpressionStatement" && !hasDefault ? `$result = ${own}` : statement(node, own);
    const lostLines = own.split("\n").length - replacement.split("\n").length;
    return text.slice(0, node.start) + "\n".repeat(lostLines) + replacement + text.slice(node.end);
  }, code);
}

function statement(node: Program["body"][number], text: string): string {
  if (node.type === "ImportDeclaration") return importCall(node);
  if (node.type === "ExportDefaultDeclaration") return `${text.replace(/^export\s+default/, "$$result =")};`;
  if (node.type === "ExportNamedDeclaration" && node.declaration) return text.replace(/^export\s+/, "");
  return node.type.startsWith("Export") ? ";" : text;
}

function importCall({ source, specifiers }: ImportDeclaration): string {
  const nameOf = (node: Node & { name?: string; value?: unknown }): string => node.name ?? String(node.value);
  const bindings = specifiers.map((each) => ({
    local: each.local.name,
    name: each.type === "ImportSpecifier" ? nameOf(each.imported) : each.type === "ImportDefaultSpecifier" && "default",
  }));
  const call = `$import(${JSON.stringify(source.value)}, ${JSON.stringify(bindings.flatMap(({ name }) => name || []))})`;
  const declarations = bindings.map(
    ({ local, name }) => `${local} = ${call}${name ? `[${JSON.stringify(name)}]` : ""}`,
  );
  return bindings.length ? `const ${declarations.join(", ")};` : `${call};`;
}

/** An error, with the line of the edited code that it came from where that is known. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { message: messageOf(error) };
  const message = error.name === "Error" ? error.message : `${error.name}: ${error.message}`;
  const [, inStack] = error.stack?.match(new RegExp(`${FILE}:(\\d+)`)) ?? [];
  if (inStack) return { message, line: Number(inStack) - LINES_BEFORE };
  const { loc } = error as { loc?: { line: number } };
  return loc ? { message: message.replace(/ \(\d+:\d+\)$/, ""), line: loc.line } : { message };
}
