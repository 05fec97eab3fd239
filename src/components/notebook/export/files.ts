import type { ExportFormat } from "../../../lib/cells/exports.ts";
import { saveAs } from "../../save.ts";
import { pngOf } from "./png.ts";

interface FileFormat {
  name: string;
  /** The export that it is made from. */
  from: ExportFormat;
  make(text: string): Blob | Promise<Blob>;
}

const asText = (name: string, from: ExportFormat, type: string): FileFormat => ({
  name,
  from,
  make: (text) => new Blob([text], { type }),
});

export const FORMATS = {
  csv: asText("CSV", "csv", "text/csv"),
  pdf: { name: "PDF", from: "svg", make: async (svg) => (await import("./pdf.ts")).pdfOf(svg) },
  svg: asText("SVG", "svg", "image/svg+xml"),
  png: { name: "PNG", from: "svg", make: pngOf },
  tex: asText("LaTeX", "tex", "application/x-tex"),
  md: asText("Markdown", "md", "text/markdown"),
} satisfies Record<string, FileFormat>;

export type Extension = keyof typeof FORMATS;

/** Gives what to tell the reader. */
export async function saveFile(name: string, extension: Extension, text: string): Promise<string> {
  saveAs(`${name}.${extension}`, await FORMATS[extension].make(text));
  return `Saved as ${name}.${extension}.`;
}
