import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { exported } from "../../src/lib/cells/exports.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { NARROW, WIDE, withoutTitle } from "../../src/lib/views/plot.ts";
import { allBlocks } from "../../src/lib/views/view.ts";
import { launchChromium } from "../support/chromium.ts";
import { textFaults } from "./text-boxes.ts";

/** By study, the fields that hold a corpus's own names. */
const NAMED = {
  deid: ["label", "type", "trained_on", "tested_on"],
  portability: ["label"],
  transfer: ["source", "target", "site"],
  registry: ["hospital"],
};
/** A margin is set by the longest name, which would hide the faults of the others. So short ones have a turn of their own. */
const SHORT = [(i) => `meddocan${"amwodneg"[i % 8].repeat(1 + i / 8)}`];
const LONG = [
  (i) => `meddocan mammography memorandum, women's ward west, number ${i}`,
  (i) => `WOMENS_MEMORIAL_HOSPITAL_MAMMOGRAPHY_WORKGROUP_DOCUMENT_${i}`,
  (i) => `国立がん研究センター中央病院の放射線診断科と病理診断科の報告書${i}`,
];

/** The exhibit as if on a reader's corpus, or none if it holds no name. */
function renamed(study, exhibit, styles) {
  const names = new Map();
  const findings = JSON.parse(JSON.stringify(exhibit.findings), (field, name) => {
    if (!NAMED[study].includes(field) || typeof name !== "string" || /^\(|^ALL$/.test(name)) return name;
    if (!names.has(name)) names.set(name, styles[names.size % styles.length](names.size));
    return names.get(name);
  });
  return names.size ? { ...exhibit, findings, record: { ...exhibit.record, synthetic: false } } : [];
}

/** Each of an exhibit's panels in each of its forms, and its whole export. */
function drawingsOf(presentation) {
  const { exhibit, view } = presentation;
  const panels = (part, blocks) =>
    blocks.flatMap(({ title, panels = [] }) =>
      panels.flatMap((panel, i) => {
        const name = `${exhibit.id}, ${part} "${title.slice(0, 40)}", panel ${i + 1}`;
        const { width, narrow = panel } = panel;
        const isTooWide = width > WIDE || narrow.width > NARROW;
        const own = { name, svg: panel.svg, known: isTooWide ? [`is ${width} and ${narrow.width} px wide`] : [] };
        const forms = narrow === panel ? [own] : [own, { name: `${name}, narrow`, svg: narrow.svg }];
        const bare = part === "opening" ? [{ name: `${name}, without its title`, svg: withoutTitle(narrow).svg }] : [];
        return [...forms, ...bare];
      }),
    );
  return [
    ...panels("opening", view.opening?.flat() ?? []),
    ...panels("full", allBlocks(view)),
    { name: `${exhibit.id}.svg`, svg: exported(presentation, "svg") },
  ];
}

let page;
beforeAll(async () => {
  page = await (await launchChromium("--disable-gpu")).newPage();
});
afterAll(() => page.context().browser().close());

async function faultsIn(drawings) {
  await page.setContent(`<style>svg { display: block }</style>${drawings.map(({ svg }) => svg).join("")}`);
  const found = await page.evaluate(textFaults);
  expect(found).toHaveLength(drawings.length);
  return drawings.flatMap(({ name, known = [] }, i) => {
    const [first, ...more] = [...known, ...found[i]];
    return first ? `${name}: ${first}${more.length ? ` (and ${more.length} more)` : ""}` : [];
  });
}

it("finds a text that is clipped or collides, and lets slanted neighbours be", async () => {
  const drawn = (name, ...places) => ({
    name,
    svg: `<svg width="200" height="100">${places.map((place) => `<text transform="${place}">meddocan</text>`).join("")}</svg>`,
  });
  const faults = await faultsIn([
    drawn("left", "translate(-4,50)"),
    drawn("close", "translate(20,50)", "translate(60,55)"),
    drawn("slanted", "translate(20,90) rotate(-45)", "translate(45,90) rotate(-45)"),
  ]);
  expect(faults).toEqual(['left: "meddocan" is clipped by 4 px', 'close: "meddocan" collides with "meddocan"']);
});

const BODIES = Object.values(NOTEBOOKS).flatMap((notebook) =>
  notebook.evidence.map(({ id, snapshot }) => [`${notebook.study.id}/${id}`, notebook, snapshot]),
);

describe.each(BODIES)("no label of %s is clipped or collides", (_, notebook, snapshot) => {
  const { exhibits } = JSON.parse(readFileSync(`snapshots/${snapshot}`, "utf8"));
  it.each([
    ["its own names", (exhibit) => exhibit],
    ["names in wide letters", (exhibit) => renamed(notebook.study.id, exhibit, SHORT)],
    ["very long names", (exhibit) => renamed(notebook.study.id, exhibit, LONG)],
  ])("with %s", async (_, rename) => {
    const shown = exhibits.flatMap(rename).map((exhibit) => new Presentation(notebook, exhibit, true));
    const faults = await faultsIn(shown.flatMap(drawingsOf));
    expect(faults.join("\n")).toBe("");
  });
});
