import { describe, expect, it } from "vitest";
import { builtPage } from "../../src/components/notebook/built.ts";
import { NotebookPage } from "../../src/components/notebook/page.ts";
import { RunQueue } from "../../src/components/notebook/queue.ts";
import { storedExhibit } from "../../src/components/snapshots.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";

/** A page at an address, with the snapshots at hand and no worker. */
async function opened(study, search = "") {
  const notebook = NOTEBOOKS[study];
  const page = new NotebookPage(builtPage(notebook).description, () => ({}));
  page.data.stored = async (evidence, id) => storedExhibit(study, id, evidence.id);
  page.render = async (exhibit, stored) => {
    const { source, notes } = new Presentation(notebook, exhibit, stored).caption;
    return { source, notes, isEmpty: !exhibit.findings.rows.length };
  };
  page.estimates.update = async () => {};
  page.start(search, Promise.resolve());
  await page.data.turned;
  return page;
}

const stale = (page) => page.cells.filter((cell) => page.staleness(cell)).map(({ id }) => id);
const query = ({ settings }, search = "") => settings.address(`https://site.test/${search}`).search;
const OWN = ["custom", "ablation", "types"];

describe("a notebook's settings", () => {
  it("come from a link, and make stale only the exhibits that read them", async () => {
    const page = await opened("deid", "?families=ps,NG");
    expect([query(page), stale(page)]).toEqual(["?data=synthetic&families=NG%2CPS", OWN]);
    page.settings.set("c1", "0.5");
    expect(stale(page)).toEqual(["figure-2", "table-2", "figure-3", ...OWN, "claims"]);
    page.settings.set("preset", "paper");
    page.settings.reset(["families"]);
    expect(query(page)).toBe("?data=synthetic&preset=paper&c1=0.5");
    page.settings.reset();
    expect([query(page), stale(page)]).toEqual(["?data=synthetic&preset=paper", []]);
  });

  it("leave exhibits that train no chosen model current when the models change", async () => {
    const page = await opened("portability", "?models=transformer,crf");
    expect(page.settings.values.models).toBe("crf,transformer");
    expect(page.cells.map(({ id }) => id).filter((id) => !stale(page).includes(id))).toEqual(["table-1", "divergence"]);
  });

  it("report a bad value in a link, and leave the rest of the address alone", async () => {
    const page = await opened("deid", "?data=meddocan&seed=x");
    expect(page.news.value).toEqual({ message: expect.stringMatching(/ignored.*"x".*Seed/), isFailure: true });
    expect(query(page, "?seed=x&class-seed=7")).toBe("?class-seed=7");
  });

  it("keep their last value while an entry is out of bounds, and nothing runs until that is mended", async () => {
    const page = await opened("deid", "?data=meddocan&seed=2");
    page.settings.set("seed", "-1");
    expect(query(page)).toBe("?data=meddocan&seed=2");
    page.queue.add(page.cells);
    await page.queue.emptied();
    expect(page.cells[0].problem.value).toMatch(/"-1" is not a value for "Seed"/);
  });

  it("drop those that only the synthetic data have, when other data are chosen", async () => {
    const page = await opened("portability", "?divergence=0.2&seed=2");
    page.settings.choose("diseases");
    expect([query(page), Object.keys(page.settings.applicable(["divergence", "seed"]))]).toEqual([
      "?data=diseases&seed=2",
      ["seed"],
    ]);
  });

  it("have a typical laptop's times only as far as the build's hold", async () => {
    const { settings, estimates, cells } = await opened("portability", "?seed=2");
    const quick = estimates.seconds();
    expect(estimates.seconds(cells[2])).toBeLessThan(quick);
    settings.set("preset", "paper");
    expect(estimates.seconds()).toBeGreaterThan(quick);
    settings.set("models", "crf");
    expect(estimates.seconds()).toBeUndefined();
  });
});

it("gives once the caveats that exhibits share, for the chosen data, and says whose they are", async () => {
  const page = await opened("portability");
  const holders = (pattern) => [...page.sharedCaveats.value].flatMap(([note, of]) => (pattern.test(note) ? [of] : []));
  expect(holders(/^Credit for/)).toEqual([[], []]);
  expect(holders(/^Means over 1 run/)).toEqual([["Table 2", "Table 3", "Budget"]]);
  expect(holders(/^Development sets chose/)).toEqual([]);
  page.settings.choose("synthetic");
  await page.data.turned;
  expect([holders(/^Credit for/), holders(/^Synthetic data show/)]).toEqual([[], [[]]]);
});

it("answers Stop at once, and starts the next run only when the worker has let go of the last", async () => {
  const log = [];
  const queue = new RunQueue({ onEnd: (message) => log.push(message) });
  let letGo;
  const held = new Promise((resolve) => {
    letGo = resolve;
  });
  const task = (name, run) => ({ run, setState: (state) => log.push(`${name} ${state}`), stop: async () => {} });
  queue.perform([task("a", () => held), task("b")]);
  log.length = 0;
  queue.stop();
  expect(queue.isBusy).toBe(false);
  queue.perform([task("c", async () => {})]);
  await Promise.resolve();
  expect(log.splice(0)).toEqual(["b idle", "a idle", "Stopped.", "c waiting"]);
  letGo();
  await queue.emptied();
  expect([log[0], log.at(-1), queue.isBusy]).toEqual(["c running", "Done.", false]);
});
