import type { ExportFormat } from "../../lib/cells/exports.ts";
import { saveAs } from "../save.ts";

const TYPES: Record<ExportFormat, string> = {
  csv: "text/csv",
  svg: "image/svg+xml",
  tex: "application/x-tex",
  md: "text/markdown",
};
/** Browsers refuse a canvas that is much larger. */
const LONGEST_SIDE = 16_000;

/** Saves an export. A PNG is the SVG, drawn at twice its size. */
export async function download(
  name: string,
  format: ExportFormat | "png",
  make: (format: ExportFormat) => Promise<string>,
): Promise<void> {
  const source = format === "png" ? "svg" : format;
  const text = new Blob([await make(source)], { type: TYPES[source] });
  saveAs(`${name}.${format}`, format === "png" ? await rasterised(text) : text);
}

async function rasterised(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = Math.min(2, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(scale * image.width, scale * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** One of the site's own records. */
export async function fetched(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error("The site's results could not be fetched. Check the connection, and try again.");
  return response;
}
