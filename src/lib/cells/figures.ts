import { VERSION } from "../core/version.ts";
import { type JournalColumn, panelSvg } from "../views/drawing.ts";
import { FONT_SIZE, NARROW, WIDE, withoutTitle } from "../views/plot.ts";
import { allBlocks, type Figure, type Panel } from "../views/view.ts";
import { findCell } from "./cell.ts";
import type { Presentation } from "./present.ts";

/** One panel at the width of one or two columns. */
export interface FigureFile {
  /** Without an extension. It ends in the source, which so stays with a file whose metadata are lost. */
  name: string;
  svg: string;
  /** The same with the panel's own title, if it has one. */
  titled?: string;
  millimetres: number;
  /** The size of its text. */
  points: number;
}

/** One of an exhibit's panels, to stand alone in a paper. */
export interface PaperFigure {
  title: string;
  caption: string;
  /** The narrowest first. */
  files: FigureFile[];
}

const ONE_COLUMN: JournalColumn = { millimetres: 89, pixels: NARROW };
const TWO_COLUMNS: JournalColumn = { millimetres: 183, pixels: WIDE };
const POINTS_PER_MILLIMETRE = 72 / 25.4;

const sentence = (text: string): string => text.replace(/(?<![.?!])$/, ".");

function titleOf({ title, tab = "", panels }: Figure, { description, title: drawn = [] }: Panel): string {
  // A long description goes on to list the values, after a colon.
  const own = description.length <= 100 ? description : drawn.join(" ") || description.split(": ")[0];
  const parts = [tab, title, drawn.length || panels.length > 1 || !title ? own : ""];
  return parts.filter((part, i) => part && !parts.slice(i + 1).some((later) => later.includes(part))).join(": ");
}

/** Every panel of an exhibit, those of its opening picture first. */
export function paperFigures({ notebook, exhibit, view, caption }: Presentation): PaperFigure[] {
  const figures = [...(view.opening ?? []).flat(), ...allBlocks(view)].filter((block) => block.kind === "figure");
  const all = figures.flatMap((figure) => figure.panels.map((panel) => ({ figure, panel })));
  const distinct = all.filter(({ panel }, i) => all.findIndex((other) => other.panel.svg === panel.svg) === i);
  return distinct.map(({ figure, panel }, i) => {
    const title = titleOf(figure, panel);
    const source = figure.published ? `Published by ${notebook.paper.name}` : caption.source;
    // The remarks are about the whole exhibit's layout.
    const notes = figure.published
      ? [notebook.paper.caveat]
      : caption.notes.filter((note) => !view.remarks.includes(note));
    const text = [findCell(notebook, exhibit.id).title, title, source, ...notes, `Drawn by Spanbook ${VERSION}`]
      .map(sentence)
      .join(" ");
    const svgOf = (form: Panel, column: JournalColumn): string =>
      panelSvg(form, column, `${caption.title}: ${title}`, text);
    const file = (form: Panel, column: JournalColumn): FigureFile => ({
      name: `${notebook.study.id} ${exhibit.id} panel ${i + 1} ${column.millimetres}mm ${source}`
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join("-") as string,
      svg: svgOf(withoutTitle(form), column),
      titled: form.title?.length ? svgOf(form, column) : undefined,
      millimetres: column.millimetres,
      points: (FONT_SIZE * POINTS_PER_MILLIMETRE * column.millimetres) / Math.max(form.width, column.pixels),
    });
    const wide = panel.width > NARROW ? [file(panel, TWO_COLUMNS)] : [];
    return { title, caption: text, files: [file(panel.narrow ?? panel, ONE_COLUMN), ...wide] };
  });
}
