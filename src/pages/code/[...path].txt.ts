// The files that the exhibits list as their code.
import type { APIRoute, GetStaticPaths } from "astro";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { distinct } from "../../lib/core/collections.ts";

const SOURCES = import.meta.glob<string>("../../lib/{studies,views}/**/*.ts", { query: "?raw", import: "default" });

export const getStaticPaths: GetStaticPaths = () =>
  distinct(Object.values(NOTEBOOKS).flatMap(({ cells }) => cells.flatMap(({ code }) => code))).map((path) => ({
    params: { path },
  }));

// The mark says that it is UTF-8, where a host does not.
export const GET: APIRoute = async ({ params }) => new Response(`\ufeff${await SOURCES[`../../lib/${params.path}`]()}`);
