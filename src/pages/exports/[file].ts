// The exports of each study that has no page, and so no worker to write them.
import type { APIRoute, GetStaticPaths } from "astro";
import { storedExhibit } from "../../components/snapshots.ts";
import { EXPORT_FORMATS, exported } from "../../lib/cells/exports.ts";
import { paperFigures } from "../../lib/cells/figures.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { Presentation } from "../../lib/cells/present.ts";

export const getStaticPaths: GetStaticPaths = () =>
  Object.values(NOTEBOOKS)
    .filter(({ name }) => !name)
    .flatMap((notebook) =>
      notebook.cells.flatMap(({ id }) => {
        const presentation = new Presentation(notebook, storedExhibit(notebook.study.id, id), true);
        const files = [
          ...EXPORT_FORMATS.map((format) => [format, exported(presentation, format)]),
          ["figures.json", JSON.stringify(paperFigures(presentation))],
        ];
        return files.map(([end, text]) => ({ params: { file: `${notebook.study.id}-${id}.${end}` }, props: { text } }));
      }),
    );

export const GET: APIRoute = ({ props }) => new Response(props.text);
