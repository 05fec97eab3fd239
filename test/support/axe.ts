import { AxeBuilder } from "@axe-core/playwright";

/**
 * Axe's time grows with the page, most of which is rows of tables and marks of drawings. While it works, rows that differ
 * from three earlier ones only in their words are taken out, and so are most marks, whose colours it cannot judge.
 */
function setRepeatsAside() {
  const shapeOf = (each) => {
    if (each.matches("tr")) return each.outerHTML.replace(/>[^<]+/g, ">text");
    return each.matches(":is(text, rect, line, circle):not([role], [tabindex])") ? each.localName : each;
  };
  const originals = [...document.querySelectorAll("tbody, svg g")].flatMap((parent) => {
    const nodes = [...parent.childNodes];
    const repeats = [...Map.groupBy(parent.children, shapeOf).values()].flatMap((alike) => alike.slice(3));
    for (const each of repeats) each.remove();
    return repeats.length ? [[parent, nodes]] : [];
  });
  return () => {
    for (const [parent, nodes] of originals) parent.replaceChildren(...nodes);
  };
}

/** What axe finds in a page without frames, or in a part of it, as `{ id, impact, html }`. */
export async function axeFaults(page, scope = "html", rules = {}) {
  const putBack = await page.evaluateHandle(setRepeatsAside);
  const { violations } = await new AxeBuilder({ page })
    // Otherwise it opens a second page to gather frames, and describes every element that passes.
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules })
    .include(scope)
    .analyze();
  await putBack.evaluate((put) => put());
  return violations.map(({ id, impact, nodes }) => ({ id, impact, html: nodes[0].html }));
}
