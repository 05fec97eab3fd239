import createPurifier from "dompurify";
import type { Panel, View, ViewBlock } from "../../../lib/views/view.ts";
import { ATTRIBUTES, isInert, TAGS } from "./allowed.ts";

const SVG = "http://www.w3.org/2000/svg";
const THEME = "text muted background tint rule link good bad series-1 series-2 series-3 series-4".split(" ");
/** An image cuts off what overflows it, as a page does not. */
const BLEED = 4;
const PHONE = "(max-width: 711px)";

const purifier = createPurifier(window);
purifier.addHook("uponSanitizeAttribute", (_, attribute) => {
  if (!isInert(attribute.attrValue)) attribute.keepAttr = false;
});

/** Untrusted SVG, with only what the allow-list names. It is parsed in a document that loads and runs nothing. */
export function sanitised(svg: string): string {
  const fragment = purifier.sanitize(svg, {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: ATTRIBUTES,
    ALLOWED_NAMESPACES: [SVG, "http://www.w3.org/1999/xhtml"],
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  const root = fragment?.firstElementChild;
  return root?.localName === "svg" ? new XMLSerializer().serializeToString(root) : `<svg xmlns="${SVG}"/>`;
}

/** A view whose panels are images in the page's present colours, which an image cannot inherit. */
export function withImages(view: View): { view: View; release(): void } {
  const page = getComputedStyle(document.documentElement);
  const variables = THEME.map((name) => `--${name}:${page.getPropertyValue(`--${name}`)};`).join("");
  const style = `svg{overflow:visible}:root{${variables}color:var(--text);fill:var(--text);background:var(--background)}`;
  const urls: string[] = [];
  const urlOf = ({ svg, width, height }: Panel): string => {
    const [across, down] = [width + 2 * BLEED, height + 2 * BLEED];
    const size = `width="${across}" height="${down}" viewBox="${-BLEED} ${-BLEED} ${across} ${down}"`;
    const file = `<svg xmlns="${SVG}" ${size}><style>${style}</style>${sanitised(svg)}</svg>`;
    urls.push(URL.createObjectURL(new Blob([file], { type: "image/svg+xml" })));
    return urls[urls.length - 1];
  };
  const asImage = ({ narrow, ...panel }: Panel): Panel => {
    const small = narrow ? `<source media="${PHONE}" srcset="${urlOf(narrow)}">` : "";
    return { ...panel, svg: `<picture>${small}<img src="${urlOf(panel)}" alt=""></picture>` };
  };
  const replaced = (lines: ViewBlock[][]): ViewBlock[][] =>
    lines.map((line) =>
      line.map((each) => (each.kind === "table" ? each : { ...each, panels: each.panels.map(asImage) })),
    );
  const folded = view.folded && { ...view.folded, lines: replaced(view.folded.lines) };
  const release = (): void => {
    for (const url of urls) URL.revokeObjectURL(url);
  };
  return { view: { ...view, lines: replaced(view.lines), folded }, release };
}
