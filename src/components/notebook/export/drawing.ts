/** An SVG file of ours, parsed. */
export interface Drawing {
  root: SVGSVGElement;
  /** In inches. */
  width: number;
  height: number;
  title: string;
  /** Where its numbers come from. A whole exhibit has that drawn in it instead. */
  description: string;
}

export function parseDrawing(svg: string): Drawing {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg") as SVGSVGElement;
  const [width, height] = ["width", "height"].map((side) => {
    const length = root.getAttribute(side) as string;
    return Number.parseFloat(length) / (length.endsWith("mm") ? 25.4 : 96);
  });
  const [title, description] = ["title", "desc"].map((tag) => root.querySelector(tag)?.textContent ?? "");
  return { root, width, height, title, description };
}
