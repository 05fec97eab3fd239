import type { APIRoute, GetStaticPaths } from "astro";
import { PUBLIC_SNAPSHOTS } from "../../../components/snapshots.ts";
import { NOTEBOOKS } from "../../../lib/cells/notebooks.ts";

export const getStaticPaths: GetStaticPaths = () =>
  PUBLIC_SNAPSHOTS.map((run) => {
    const { name, caveat } = NOTEBOOKS[run.study].publicCorpus ?? {};
    const exhibits = run.exhibits.map((each) => ({
      ...each,
      precomputed: true,
      publicCorpus: name,
      caveats: [...each.caveats, caveat],
    }));
    return { params: { study: run.study }, props: { run: { ...run, exhibits } } };
  });

export const GET: APIRoute = ({ props }) => Response.json(props.run);
