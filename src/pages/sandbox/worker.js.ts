import type { APIRoute } from "astro";
import { workerBundle } from "../../components/notebook/editor/bundling/bundles.ts";
import { catalogueOf } from "../../components/notebook/editor/bundling/programs.ts";
import { PAGE_NOTEBOOKS } from "../../lib/cells/notebooks.ts";

export const GET: APIRoute = async () =>
  new Response(await workerBundle(Object.values(PAGE_NOTEBOOKS).map(catalogueOf)), {
    headers: { "Content-Type": "text/javascript" },
  });
