import type { APIRoute, GetStaticPaths } from "astro";
import { storedEvidence } from "../../components/snapshots.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(NOTEBOOKS)
    .flatMap(storedEvidence)
    .map(({ snapshot, run }) => ({ params: { file: snapshot.replace(/\.json$/, "") }, props: { run } }));

export const GET: APIRoute = ({ props }) => Response.json(props.run);
