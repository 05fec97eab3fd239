import { sum } from "../core/math.ts";
import { escapeXml } from "./escape.ts";
import { clipped, FONT, INK, MUTED, RULE, textWidth, withoutHooks, wrapped } from "./plot.ts";
import { type Caption, cellText, spreadRow } from "./typeset.ts";
import type { Panel, Table, TableCell, View, ViewBlock } from "./view.ts";

/** Markup with its size, drawn from the origin. */
interface Box {
  svg: string;
  width: number;
  height: number;
}

/** A journal's column, and the width of the drawing that fills it with text of 9 points. */
export interface JournalColumn {
  millimetres: number;
  pixels: number;
}

const MARGIN = 20;
const WIDEST_ROW = 1420;
const ROW_HEIGHT = 20;
const COLUMN_GAP = 16;

/** A whole exhibit as one SVG file, with its title, source and notes. */
export function viewSvg(view: View, { title, source, notes }: Caption): string {
  const lines = [...view.lines, ...(view.folded?.lines ?? [])];
  const body = stack(
    lines.map((line) => flowed(line.map(blockBox), 32)),
    22,
  );
  const most = Math.max(body.width, 640);
  const head = stack([words(title, most, 16, true), words(source, most, 13)], 2);
  const page = stack(
    [
      head,
      body,
      stack(
        notes.map((note) => words(note, most, 12)),
        0,
      ),
    ],
    16,
  );
  const [width, height] = [most, page.height].map((side) => Math.ceil(side) + 2 * MARGIN);
  const content = `<title>${escapeXml(title)}</title>`;
  return svgFile(content, { svg: placed(page, MARGIN, MARGIN), width, height }, `width="${width}" height="${height}"`);
}

/** One panel as an SVG file that is just as wide as a column. Its caption is not drawn, and is in its metadata. */
export function panelSvg(panel: Panel, column: JournalColumn, title: string, description: string): string {
  // The margin is for the half of a stroke that lies beyond a panel's edge.
  const [width, height] = [Math.max(panel.width, column.pixels) + 2, Math.ceil(panel.height) + 2];
  const size = `width="${column.millimetres}mm" height="${((column.millimetres * height) / width).toFixed(2)}mm"`;
  const metadata = `<title>${escapeXml(title)}</title><desc>${escapeXml(description)}</desc>`;
  return svgFile(metadata, { svg: placed(panel, (width - panel.width) / 2, 1), width, height }, size);
}

/** In the light theme, on white. Few programs but browsers know CSS variables, so each is replaced by its colour. */
function svgFile(metadata: string, { svg, width, height }: Box, size: string): string {
  const file =
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" font-family="${FONT}" ` +
    `font-size="12" color="${INK}" fill="${INK}">${metadata}<rect width="${width}" height="${height}" fill="#fff"/>${svg}</svg>\n`;
  return withoutHooks(file).replace(/<[^>]+>/g, (tag) =>
    tag.replace(/var\(--([\w-]+), (#\w+)\)/g, (_, name, colour) => (name === "background" ? "#fff" : colour)),
  );
}

function blockBox(block: ViewBlock): Box {
  const body = block.kind === "table" ? tableBox(block) : flowed(block.panels, 16);
  const most = Math.max(body.width, 320);
  const title = block.title ? [words(block.title, most, 13, true)] : [];
  const isAbsent = block.kind === "figure" && !block.panels.length;
  return stack([...title, isAbsent ? words(block.absent ?? "", most, 12) : body], 5);
}

function tableBox({ head, sections }: Table): Box {
  const widths = spreadRow(head[0]).map(() => 0);
  for (const cells of [...head, ...sections.flat()]) {
    for (const [i, cell] of spreadRow(cells).entries()) {
      widths[i] = Math.max(
        widths[i],
        (textWidth(cellText(cell), head.includes(cells) || cell.bold) + COLUMN_GAP) / (cell.span ?? 1),
      );
    }
  }
  const width = sum(widths);
  const rowBox = (cells: TableCell[], isHead: boolean): Box => {
    let column = 0;
    const texts = cells.map((cell) => {
      const left = sum(widths.slice(0, column));
      column += cell.span ?? 1;
      const right = sum(widths.slice(0, column));
      const [x, anchor] = cell.span
        ? [(left + right + COLUMN_GAP) / 2, "middle"]
        : cell.header || cell.prose
          ? [left, "start"]
          : [right - 4, "end"];
      const style = `${isHead || cell.bold ? ' font-weight="600"' : ""}${cell.published ? ` fill="${MUTED}" font-style="italic"` : ""}`;
      return `<text x="${Math.round(x)}" y="14" text-anchor="${anchor}"${style}>${escapeXml(cellText(cell))}</text>`;
    });
    return { svg: texts.join(""), width, height: ROW_HEIGHT };
  };
  const rule = { svg: `<path d="M0 2.5H${Math.round(width)}" stroke="${RULE}"/>`, width, height: 5 };
  return stack(
    [rule, ...[head, ...sections].flatMap((rows) => [...rows.map((cells) => rowBox(cells, rows === head)), rule])],
    0,
  );
}

/** A heading, or else quiet text, in lines of at most `most` pixels. */
function words(text: string, most: number, size: number, isHeading = false): Box {
  const [room, style] = [(most * 12) / size, isHeading ? 'font-weight="600"' : `fill="${MUTED}"`];
  const lines = wrapped(text, room, isHeading).map((line) => clipped(line, room, isHeading));
  const boxes = lines.map((line) => ({
    svg: `<text y="${size}" font-size="${size}" ${style}>${escapeXml(line)}</text>`,
    width: (textWidth(line, isHeading) * size) / 12,
    height: size + 5,
  }));
  return stack(boxes, 0);
}

/** Boxes side by side, in as many rows as they need. */
function flowed(boxes: Box[], gap: number): Box {
  const rows: Box[][] = [];
  for (const box of boxes) {
    const last = rows.at(-1);
    if (last && sum(last.map(({ width }) => width + gap)) + box.width <= WIDEST_ROW) last.push(box);
    else rows.push([box]);
  }
  return stack(
    rows.map((each) => along("width", each, gap)),
    16,
  );
}

function placed({ svg }: Box, x: number, y: number): string {
  return `<g transform="translate(${Math.round(x)},${Math.round(y)})">${svg}</g>`;
}

/** Boxes one after another along an axis. */
function along(axis: "width" | "height", boxes: Box[], gap: number): Box {
  let length = 0;
  const parts = boxes.map((box) => {
    const start = length;
    length += box[axis] + gap;
    return axis === "width" ? placed(box, start, 0) : placed(box, 0, start);
  });
  const most = (side: "width" | "height"): number => Math.max(0, ...boxes.map((box) => box[side]));
  return { svg: parts.join(""), width: most("width"), height: most("height"), [axis]: Math.max(0, length - gap) };
}

const stack = (boxes: Box[], gap: number): Box => along("height", boxes, gap);
