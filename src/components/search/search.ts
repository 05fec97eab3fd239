import { signal } from "@preact/signals";
import { href } from "../site.ts";

export interface SearchHit {
  url: string;
  title: string;
  /** The page's title, where the hit is a section of it. */
  page?: string;
  /** Escaped HTML, with the matches in <mark>. */
  excerpt: string;
}

interface PagefindSection {
  url: string;
  title: string;
  excerpt: string;
  weighted_locations: { balanced_score: number }[];
}

interface PagefindPage {
  meta: { title: string };
  sub_results: PagefindSection[];
}

interface Pagefind {
  options(options: { baseUrl: string; noWorker: boolean; excerptLength: number }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

const MOST_PAGES = 8;

/** The site's search. The query is in no address, and is matched on this device. */
export class Search {
  readonly hits = signal<SearchHit[]>([]);
  readonly status = signal("");
  private query = "";
  private readonly pagefind = loadPagefind();

  async find(query: string): Promise<void> {
    this.query = query;
    const hits = await this.hitsOf(query.trim()).catch(() => undefined);
    if (query !== this.query) return;
    this.hits.value = hits ?? [];
    if (!hits) this.status.value = "The search could not be loaded. Check the network, and reload the page.";
    else this.status.value = query.trim() && !hits.length ? "Nothing was found. Try fewer or other words." : "";
  }

  private async hitsOf(query: string): Promise<SearchHit[]> {
    const { results } = await (await this.pagefind).search(query);
    const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
    return pages.map(({ meta, sub_results }) => {
      const { url, title, excerpt } = sub_results.reduce((best, each) => (scoreOf(each) > scoreOf(best) ? each : best));
      return { url, title, excerpt, page: title === meta.title ? undefined : meta.title };
    });
  }
}

const scoreOf = ({ weighted_locations }: PagefindSection): number =>
  weighted_locations.reduce((sum, { balanced_score }) => sum + balanced_score, 0);

async function loadPagefind(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href("pagefind/pagefind.js"));
  await pagefind.options({ baseUrl: href(""), noWorker: true, excerptLength: 22 });
  return pagefind;
}
