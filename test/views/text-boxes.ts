/**
 * Runs in a page. For each `<svg>` in the body, it lists the texts that cross its edge, and the pairs that overlap.
 * A text is the box of its ink, turned as it is drawn. Of an exported file, the panels are left to their own turn.
 */
export function textFaults() {
  const SLACK = 0.5;
  const pen = new OffscreenCanvas(1, 1).getContext("2d");

  function cornersOf(line) {
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(line);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const ink = pen.measureText(line.textContent);
    const { x, y, width } = line.getBBox();
    const baseline = y + ink.fontBoundingBoxAscent;
    const [top, bottom] = [baseline - ink.actualBoundingBoxAscent, baseline + ink.actualBoundingBoxDescent];
    const matrix = line.getScreenCTM();
    const at = (across, down) => new DOMPoint(across, down).matrixTransform(matrix);
    return [at(x, top), at(x + width, top), at(x + width, bottom), at(x, bottom)];
  }

  /** Two rectangles are apart if their shadows along one of their sides are. */
  function isApart(a, b) {
    return [a, b].some((corners) =>
      [1, 3].some((i) => {
        const [dx, dy] = [corners[i].x - corners[0].x, corners[i].y - corners[0].y];
        const [p, q] = [a, b].map((each) => each.map(({ x, y }) => (x * dx + y * dy) / Math.hypot(dx, dy)));
        return Math.min(Math.max(...p), Math.max(...q)) - Math.max(Math.min(...p), Math.min(...q)) <= SLACK;
      }),
    );
  }

  return [...document.querySelectorAll("body > svg")].map((svg) => {
    const { left, right, top, bottom } = svg.getBoundingClientRect();
    const lines = [...svg.querySelectorAll("text:not(:has(tspan)), tspan")]
      .filter((line) => line.textContent.trim() && !line.closest("svg:has(> title) svg"))
      .map((line) => ({ text: line.textContent, corners: cornersOf(line), box: line.getBoundingClientRect() }));
    return lines.flatMap(({ text, corners, box }, i) => {
      const over = Math.max(...corners.flatMap((at) => [left - at.x, at.x - right, top - at.y, at.y - bottom]));
      const hit = lines
        .slice(i + 1)
        .filter(
          (other) => other.box.top < box.bottom && box.top < other.box.bottom && !isApart(corners, other.corners),
        );
      return [
        ...(over > SLACK ? [`"${text}" is clipped by ${Math.ceil(over)} px`] : []),
        ...hit.map((other) => `"${text}" collides with "${other.text}"`),
      ];
    });
  });
}
