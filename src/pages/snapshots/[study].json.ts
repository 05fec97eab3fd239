import type { APIRoute, GetStaticPaths } from "astro";
import { SNAPSHOTS } from "../../components/snapshots.ts";

export const getStaticPaths: GetStaticPaths = () =>
  SNAPSHOTS.map((run) => {
    const exhibits = run.exhibits.map((each) => ({ ...each, precomputed: true }));
    return { params: { study: run.study }, props: { run: { ...run, exhibits } } };
  });

export const GET: APIRoute = ({ props }) => Response.json(props.run);
