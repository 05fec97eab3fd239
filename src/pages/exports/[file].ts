// The exports of each study that has no page, and so no worker to write them.
import type { APIRoute, GetStaticPaths } from "astro";
import { STORED_EXPORTS, storedExhibit } from "../../components/snapshots.ts";
import { type ExportFormat, exported } from "../../lib/cells/exports.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { Presentation } from "../../lib/cells/present.ts";

export const getStaticPaths: GetStaticPaths = () =>
  Object.values(NOTEBOOKS)
    .filter(({ name }) => !name)
    .flatMap((notebook) =>
      notebook.cells.flatMap(({ id }) => {
        const presentation = new Presentation(notebook, storedExhibit(notebook.study.id, id), true);
        return (Object.keys(STORED_EXPORTS) as ExportFormat[]).map((format) => ({
          params: { file: `${notebook.study.id}-${id}.${format}` },
          props: { text: exported(presentation, format) },
        }));
      }),
    );

export const GET: APIRoute = ({ props }) => new Response(props.text);
