import { href } from "../site.ts";

const NAMES = ["seed", "corpus", "projector"];

/** Outside the course the names differ, since a notebook would take `seed` for its own and leave its stored results. */
const prefixAt = ({ pathname }: { pathname: string }): string => (pathname.startsWith(href("learn/")) ? "" : "class-");

function carry(link: HTMLAnchorElement | null): void {
  if (link?.origin !== location.origin || !link.pathname.startsWith(href("")) || !link.pathname.endsWith("/")) return;
  const [here, there] = [new URLSearchParams(location.search), new URLSearchParams(link.search)];
  const before = String(there);
  for (const name of NAMES) {
    const value = here.get(prefixAt(location) + name);
    if (value === null) there.delete(prefixAt(link) + name);
    else there.set(prefixAt(link) + name, value);
  }
  if (String(there) !== before) link.search = String(there);
}

/** Every page does this: its links to the site's other pages keep a class's settings, unless they are `data-fixed`. */
export function carryClass(): void {
  const LINKS = "a[href]:not([href^='#'], [data-fixed], svg a)";
  for (const link of document.querySelectorAll<HTMLAnchorElement>(LINKS)) carry(link);
  // For links that are drawn later, and settings that change.
  for (const type of ["pointerdown", "click"]) {
    addEventListener(type, ({ target }) => target instanceof Element && carry(target.closest(LINKS)), true);
  }
}

/** Any other asks for the link in a new tab or window. */
export const isPlainClick = ({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean => !(ctrlKey || metaKey || shiftKey);
