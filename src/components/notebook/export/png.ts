import CRC32 from "crc-32";
import { parseDrawing } from "./drawing.ts";

const DOTS_PER_INCH = 300;
/** Some browsers refuse a larger canvas. A whole exhibit may so get fewer dots an inch, and its file says how many. */
const [MOST_PIXELS, LONGEST_SIDE] = [16_000_000, 16_000];
/** The signature and the header chunk, after which any other chunk may stand. */
const HEAD_BYTES = 33;

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];

function chunk(type: string, data: number[]): Uint8Array<ArrayBuffer> {
  const body = [...utf8(type), ...data];
  return Uint8Array.from([...bigEndian(data.length), ...body, ...bigEndian(CRC32.buf(body))]);
}

/** An SVG file as a PNG that states its size on paper, its title and its source. */
export async function pngOf(svg: string): Promise<Blob> {
  const { width, height, title, description } = parseDrawing(svg);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const most = Math.min(Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const dots = Math.min(DOTS_PER_INCH, most);
  const canvas = new OffscreenCanvas(Math.round(dots * width), Math.round(dots * height));
  const pen = canvas.getContext("2d", { alpha: false }) as OffscreenCanvasRenderingContext2D;
  // Rounding may leave a sliver that the drawing does not cover.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  const plain = await canvas.convertToBlob();
  const perMetre = bigEndian(Math.round(dots / 0.0254));
  const texts = Object.entries({ Title: title, Description: description }).filter(([, text]) => text);
  const added = [
    chunk("pHYs", [...perMetre, ...perMetre, 1]),
    // The zeros say: not compressed, in no stated language, with no translated keyword.
    ...texts.map(([keyword, text]) => chunk("iTXt", utf8(`${keyword}\0\0\0\0\0${text}`))),
  ];
  return new Blob([plain.slice(0, HEAD_BYTES), ...added, plain.slice(HEAD_BYTES)], { type: "image/png" });
}
