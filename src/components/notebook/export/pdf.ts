import regular from "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?url";
import italic from "@expo-google-fonts/arimo/400Regular_Italic/Arimo_400Regular_Italic.ttf?url";
import bold from "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf?url";
import { jsPDF } from "jspdf";
import { svg2pdf } from "svg2pdf.js";
import { fetched } from "../fetched.ts";
import { parseDrawing } from "./drawing.ts";

/** It has the widths of Arial, and may be embedded. */
const FAMILY = "Arimo";
const FACES = [
  { url: regular, style: "normal", weight: "400" },
  { url: italic, style: "italic", weight: "400" },
  { url: bold, style: "normal", weight: "700" },
];
/** Scripts that run from left to right, and whose letters do not change with their neighbours. */
const PLAIN = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Common}]/u;
/** The dots to a pixel of a label that is set as a picture: 1,200 an inch. */
const SHARPNESS = 12.5;

/** An SVG file as a vector PDF of the same size, with its font embedded. */
export async function pdfOf(svg: string): Promise<Blob> {
  const { root, width, height, title, description } = parseDrawing(svg);
  const orientation = width > height ? "landscape" : "portrait";
  const format = [72 * width, 72 * height];
  const pdf = new jsPDF({ unit: "pt", format, orientation, compress: true, putOnlyUsedFonts: true });
  pdf.setProperties({ title, subject: description, creator: "Spanbook" });
  await Promise.all(FACES.map((face) => addFace(pdf, face)));
  const { metadata } = pdf.setFont(FAMILY, "normal").getFont();
  const canSet = (letter: string): boolean => PLAIN.test(letter) && metadata.characterToGlyph(letter.codePointAt(0));
  // Only what is in the page has styles and boxes.
  root.style.cssText = "position: fixed; top: 0; right: 100%";
  document.body.append(root);
  try {
    const lines = [...root.querySelectorAll<SVGTextElement>("text:not(:has(tspan)), tspan")];
    const frame = root.getBoundingClientRect();
    const pictures = lines.filter((line) => ![...line.textContent].every(canSet)).map(pictureOf);
    const areBold = lines.map((line) => Number(getComputedStyle(line).fontWeight) > 500);
    lines.forEach((line, i) => {
      line.style.fontFamily = FAMILY;
      if (areBold[i]) Object.assign(line.style, { fontWeight: "700", fontStyle: "normal" });
    });
    for (const { line } of pictures) line.textContent = "\u00a0";
    await svg2pdf(root, pdf, { width: format[0], height: format[1] });
    for (const { canvas, box } of pictures) {
      const place = [box.x - frame.x, box.y - frame.y, box.width, box.height];
      const [x, y, across, down] = place.map((pixels) => (pixels * format[0]) / frame.width);
      pdf.addImage(canvas, "PNG", x, y, across, down);
    }
  } finally {
    root.remove();
  }
  return pdf.output("blob");
}

/** The page needs the face too, as the library measures texts there to align them. */
async function addFace(pdf: jsPDF, { url, style, weight }: (typeof FACES)[number]): Promise<void> {
  const bytes = new Uint8Array(await (await fetched(url)).arrayBuffer());
  pdf.addFileToVFS(url, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  pdf.addFont(url, FAMILY, style, weight);
  document.fonts.add(await new FontFace(FAMILY, bytes, { style, weight }).load());
}

/** A label that the font cannot set, such as one in Chinese or Arabic, as this device draws it. */
function pictureOf(line: SVGTextElement): { line: SVGTextElement; canvas: HTMLCanvasElement; box: DOMRect } {
  const box = line.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [box.width, box.height].map((side) => Math.max(1, Math.round(SHARPNESS * side)));
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { a, b, c, d, e, f } = line.getScreenCTM() as DOMMatrix;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.transform(a, b, c, d, e - box.x, f - box.y);
  const { fontStyle, fontWeight, fontSize, fontFamily, fill } = getComputedStyle(line);
  Object.assign(pen, { font: `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`, fillStyle: fill });
  const { x, width } = line.getBBox();
  pen.fillText(line.textContent, x, line.getStartPositionOfChar(0).y, width);
  return { line, canvas, box };
}
