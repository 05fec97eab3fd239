import type { APIRoute, GetStaticPaths } from "astro";
import { SNAPSHOTS } from "../../components/snapshots.ts";

export const getStaticPaths: GetStaticPaths = () =>
  SNAPSHOTS.map((run) => ({ params: { study: run.study }, props: { run } }));

export const GET: APIRoute = ({ props }) => Response.json(props.run);
