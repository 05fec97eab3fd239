import { href } from "../../site.ts";
import { fetched } from "../fetched.ts";
import type { NotebookPage } from "../page.ts";
import type { Catalogue } from "./bundling/programs.ts";

export async function catalogueFor({ description }: NotebookPage): Promise<Catalogue> {
  return (await fetched(href(`sandbox/${description.study}.json`))).json();
}
