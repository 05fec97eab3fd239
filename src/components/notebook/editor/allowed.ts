// What a drawing by edited code may hold: shapes and text. Nothing here can link, load, animate or run.

export const TAGS = `svg g defs title path rect circle ellipse line polyline polygon text tspan clipPath marker pattern
  linearGradient radialGradient stop`.split(/\s+/);

export const ATTRIBUTES = `id style transform viewBox preserveAspectRatio overflow visibility opacity color
  x y dx dy x1 x2 y1 y2 cx cy r rx ry d points width height fill fill-opacity fill-rule paint-order shape-rendering
  stroke stroke-width stroke-opacity stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
  font-family font-size font-style font-variant font-weight text-anchor text-decoration dominant-baseline letter-spacing
  clip-path marker-start marker-mid marker-end markerWidth markerHeight markerUnits refX refY orient
  offset stop-color stop-opacity gradientUnits gradientTransform patternUnits`.split(/\s+/);

const FUNCTIONS = /^(var|calc|rgba?|hsla?|(ok)?l(ab|ch)|color-mix|translate|rotate|scale|matrix|skew[xy])$/i;

/** Whether an attribute's value names nothing outside its drawing. A backslash could spell `url` in CSS. */
export function isInert(value: string): boolean {
  const beforeBrackets = value.replace(/url\(#[\w-]+\)/g, " ").split("(");
  const names = beforeBrackets.slice(0, -1).map((text) => text.slice(-24).replace(/^.*[\s,:)]/s, ""));
  return !/[\\@]/.test(value) && names.every((name) => FUNCTIONS.test(name));
}
