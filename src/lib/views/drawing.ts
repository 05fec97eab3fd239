import { sum } from "../core/math.ts";
import { escapeXml } from "./escape.ts";
import { FONT, INK, MUTED, PAPER, RULE, textWidth, withoutHooks, wrapped } from "./plot.ts";
import { type Caption, cellText, spreadRow } from "./typeset.ts";
import type { Table, TableCell, View, ViewBlock } from "./view.ts";

/** Markup with its size, drawn from the origin. */
interface Box {
  svg: string;
  width: number;
  height: number;
}

const MARGIN = 20;
const WIDEST_ROW = 1150;
const ROW_HEIGHT = 20;
const COLUMN_GAP = 16;

/** A whole exhibit as one SVG file, in the light theme, with its title, source and notes. */
export function viewSvg(view: View, { title, source, notes }: Caption): Box {
  const lines = [...view.lines, ...(view.folded?.lines ?? [])];
  const body = stack(
    lines.map((line) => row(line.map(blockBox), 32)),
    22,
  );
  const width = Math.max(body.width, 640);
  const head = stack(
    [label(title, `font-size="16" font-weight="600"`), label(source, `fill="${MUTED}" font-size="13"`)],
    2,
  );
  const foot = notes.flatMap((note) => wrapped(note, width)).map((line) => label(line, `fill="${MUTED}"`));
  const page = stack([head, body, stack(foot, 0)], 16);
  const size = {
    width: Math.ceil(Math.max(page.width, width)) + 2 * MARGIN,
    height: Math.ceil(page.height) + 2 * MARGIN,
  };
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}" viewBox="0 0 ${size.width} ${size.height}" ` +
    `font-family="${FONT}" font-size="12" color="${INK}" fill="${INK}"><title>${escapeXml(title)}</title>` +
    `<rect width="100%" height="100%" fill="${PAPER}"/>${placed(page, MARGIN, MARGIN)}</svg>\n`;
  // Few programs but browsers know CSS variables.
  return { ...size, svg: withoutHooks(svg).replace(/="var\(--[\w-]+, (#\w+)\)"/g, '="$1"') };
}

function blockBox(block: ViewBlock): Box {
  const title = block.title ? [label(block.title, `font-size="13" font-weight="600"`)] : [];
  if (block.kind === "table") return stack([...title, tableBox(block)], 4);
  const rows: Box[][] = [];
  for (const panel of block.panels) {
    const last = rows.at(-1);
    if (last && sum(last.map(({ width }) => width)) + panel.width <= WIDEST_ROW) last.push(panel);
    else rows.push([panel]);
  }
  const absent = rows.length ? [] : [label(block.absent ?? "", `fill="${MUTED}"`)];
  return stack([...title, ...absent, ...rows.map((panels) => row(panels, 8))], 6);
}

function tableBox({ head, sections }: Table): Box {
  const widths = spreadRow(head[0]).map(() => 0);
  for (const cells of [...head, ...sections.flat()]) {
    for (const [i, cell] of spreadRow(cells).entries()) {
      widths[i] = Math.max(widths[i], (textWidth(cellText(cell)) + COLUMN_GAP) / (cell.span ?? 1));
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

function label(text: string, style: string): Box {
  const size = Number(/font-size="(\d+)"/.exec(style)?.[1] ?? 12);
  return {
    svg: `<text y="${size}" ${style}>${escapeXml(text)}</text>`,
    width: (textWidth(text) * size) / 12,
    height: size + 5,
  };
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

const row = (boxes: Box[], gap: number): Box => along("width", boxes, gap);
const stack = (boxes: Box[], gap: number): Box => along("height", boxes, gap);
