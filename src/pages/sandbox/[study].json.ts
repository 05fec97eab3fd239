import type { APIRoute, GetStaticPaths } from "astro";
import { catalogueOf } from "../../components/notebook/editor/bundling/programs.ts";
import { PAGE_NOTEBOOKS } from "../../lib/cells/notebooks.ts";

export const getStaticPaths: GetStaticPaths = () => Object.keys(PAGE_NOTEBOOKS).map((study) => ({ params: { study } }));

export const GET: APIRoute = ({ params }) => Response.json(catalogueOf(PAGE_NOTEBOOKS[params.study as string]));
