// The manual in docs/, as pages of the site. For use at build time only.
import type { MarkdownInstance } from "astro";
import { parseHTML } from "linkedom";
import { href } from "../site.ts";

type Markdown = MarkdownInstance<Record<string, never>>;

const FILES = import.meta.glob<Markdown>("../../../docs/*.md", { eager: true });
const ROUTES = Object.keys(import.meta.glob("../../pages/**/*.astro", { query: "?url" })).map((path) =>
  path.replace(/^.*\/pages|(?:\/index)?\.astro$/g, ""),
);

/** By the name that each has under /docs/. */
export const DOCS = Object.entries(FILES).map(([path, markdown]) => ({ name: path.split(/[/.]/).at(-2), markdown }));

/** Where the site has what a link of the manual leads to. It lacks the rest of a checkout. */
function addressOf(link: string): string | undefined {
  if (/^(?:https?:|#)/.test(link)) return link;
  const [, name, anchor = ""] = /^(?:docs\/)?([a-z-]+)\.md(#.*)?$/.exec(link) ?? [];
  if (name) return href(`docs/${name}/${anchor}`);
  return link.startsWith("../public/") ? href(link.replace("../public/", "")) : undefined;
}

/** Its links lead within the site, a route in code type becomes one, and a table scrolls in a box of its own. */
export async function docBody(markdown: Pick<Markdown, "compiledContent">): Promise<HTMLElement> {
  const { document } = parseHTML(`<html><body>${await markdown.compiledContent()}</body></html>`);
  const wrap = (element: Element, tag: string, attributes: Record<string, string>): void => {
    const wrapper = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) wrapper.setAttribute(name, value);
    element.replaceWith(wrapper);
    wrapper.append(element);
  };
  for (const link of document.querySelectorAll("a")) {
    const address = addressOf(link.getAttribute("href") ?? "");
    if (address) link.setAttribute("href", address);
    else link.replaceWith(...link.childNodes);
  }
  for (const code of document.querySelectorAll(":not(a, pre) > code")) {
    const path = code.textContent;
    if (ROUTES.some((route) => route && `${route}/` === path)) wrap(code, "a", { href: href(path.slice(1)) });
  }
  for (const table of document.querySelectorAll("table"))
    wrap(table, "div", { class: "scroll", tabindex: "0", role: "group", "aria-label": "Table" });
  for (const corner of document.querySelectorAll("th:empty")) corner.replaceWith(document.createElement("td"));
  return document.body;
}
