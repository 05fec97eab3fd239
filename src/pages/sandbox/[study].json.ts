import type { APIRoute, GetStaticPaths } from "astro";
import { catalogueOf } from "../../components/notebook/editor/bundling/programs.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";

export const getStaticPaths: GetStaticPaths = () => Object.keys(NOTEBOOKS).map((study) => ({ params: { study } }));

export const GET: APIRoute = ({ params }) => Response.json(catalogueOf(NOTEBOOKS[params.study as string]));
